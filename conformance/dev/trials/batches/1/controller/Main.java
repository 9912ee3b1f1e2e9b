import java.awt.image.BufferedImage;
import java.io.*;
import java.nio.ByteBuffer;
import java.nio.charset.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import javax.imageio.ImageIO;

public class Main {
    static Map<String, String> cfg = new HashMap<>();
    static Map<Integer, long[]> minerals = new HashMap<>();
    static Map<String, double[]> equipment = new HashMap<>();
    static BufferedImage img;
    static int x, y, r, w, h, startY, snaps;
    static long clock, cargo;
    static double battery = 100, cutter = 100;
    static String dir, error;
    static boolean done;

    static String src;
    static int pos;
    static boolean isFloat;

    static boolean eat(String s) {
        while (pos < src.length() && src.charAt(pos) == ' ') pos++;
        if (src.startsWith(s, pos)) { pos += s.length(); return true; }
        return false;
    }

    static double expr() {
        double v = term();
        while (true) {
            if (eat("+")) v += term();
            else if (eat("-")) v -= term();
            else return v;
        }
    }

    static double term() {
        double v = unary();
        while (true) {
            if (eat("//")) v = Math.floor(v / unary());
            else if (eat("/")) { v /= unary(); if (!isFloat) v = Math.floor(v); }
            else if (eat("*")) v *= unary();
            else if (eat("%")) { double d = unary(); v -= d * Math.floor(v / d); }
            else return v;
        }
    }

    static double unary() {
        if (eat("-")) return -unary();
        if (eat("+")) return unary();
        double v;
        if (eat("(")) { v = expr(); eat(")"); }
        else {
            int s = pos;
            while (pos < src.length() && (Character.isDigit(src.charAt(pos)) || src.charAt(pos) == '.')) pos++;
            String t = src.substring(s, pos);
            if (t.contains(".")) isFloat = true;
            v = Double.parseDouble(t);
        }
        if (eat("**")) v = Math.pow(v, unary());
        return v;
    }

    static double num(String key) {
        src = cfg.get(key); pos = 0; isFloat = false;
        return expr();
    }

    static String str(String key) {
        String s = cfg.get(key);
        return s.substring(1, s.indexOf(s.charAt(0), 1));
    }

    static void square(int cx, int cy, int fill, int edge) {
        for (int j = cy - r; j <= cy + r + 1; j++)
            for (int i = cx - r; i <= cx + r + 1; i++) {
                if (i < 0 || j < 0 || i >= w || j >= h) continue;
                boolean border = i == cx - r || j == cy - r || i == cx + r + 1 || j == cy + r + 1;
                img.setRGB(i, j, 0xff000000 | (border ? edge : fill));
            }
    }

    static void step() {
        int dx = dir.equals("left") ? -1 : dir.equals("right") ? 1 : 0;
        int dy = dir.equals("up") ? -1 : dir.equals("down") ? 1 : 0;
        int qx = x + dx, qy = y + dy;
        if (qx - r < 0 || qy - r < 0 || qx + r >= w || qy + r >= h) { error = "Bounds exceeded"; return; }
        long work = 0, value = 0;
        for (int k = -r; k <= r; k++) {
            int px = qx + dx * (r + 1) + (dx == 0 ? k : 0), py = qy + dy * (r + 1) + (dy == 0 ? k : 0);
            if (px < 0 || py < 0 || px >= w || py >= h) { error = "Mining outside of bounds"; return; }
            long[] m = minerals.get(img.getRGB(px, py) & 0xffffff);
            if (m != null) { value += m[0]; work += m[1]; }
        }
        double t = work * 100 / cutter;
        cutter = Math.max(0.1, cutter - t / 100);
        clock -= 1 + (long) (t + 0.5);
        battery -= (1 + t) / 56;
        if (battery <= 0) { done = true; return; }
        cargo += value;
        square(x, y, 0, 0);
        square(qx, qy, 0xffa0a0, 0xffffff);
        x = qx; y = qy;
    }

    public static void main(String[] args) throws Exception {
        for (String line : Files.readAllLines(Paths.get("cfg.py"))) {
            line = line.trim();
            int eq = line.indexOf('=');
            if (line.startsWith("#") || eq < 0) continue;
            cfg.put(line.substring(0, eq).trim(), line.substring(eq + 1).trim());
        }
        List<String> lines = Files.readAllLines(Paths.get(str("MINERALFILE")));
        for (String line : lines.subList(1, lines.size())) {
            String[] f = line.trim().split("\\s+");
            if (f.length < 4) continue;
            String[] c = f[1].replaceAll("[()]", "").split(",");
            int rgb = Integer.parseInt(c[0]) << 16 | Integer.parseInt(c[1]) << 8 | Integer.parseInt(c[2]);
            minerals.put(rgb, new long[] {Long.parseLong(f[2]), Long.parseLong(f[3])});
        }
        lines = Files.readAllLines(Paths.get(str("EQUIPMENTFILE")));
        for (String line : lines.subList(1, lines.size())) {
            String[] f = line.trim().split("\\s+");
            if (f.length < 3) continue;
            equipment.put(f[0], new double[] {Double.parseDouble(f[1]), Double.parseDouble(f[2])});
        }
        img = ImageIO.read(new File(str("MINEIMAGE")));
        w = img.getWidth(); h = img.getHeight();
        x = (int) num("START_X"); y = startY = (int) num("START_Y");
        r = (int) num("ROBOTSIZE") / 2;
        clock = (long) num("ENDSHIFT");
        dir = str("START_DIR");
        long limit = (long) (num("TIMELIMIT") * 1e6);

        List<String> cmd = new ArrayList<>(Arrays.asList(args));
        cmd.add(str("MINEIMAGE")); cmd.add(str("MINERALFILE")); cmd.add(str("EQUIPMENTFILE"));
        Process p = new ProcessBuilder(cmd).redirectError(new File(str("ERRORFILE"))).start();
        OutputStream out = p.getOutputStream();
        InputStream in = p.getInputStream();
        ExecutorService pool = Executors.newSingleThreadExecutor();
        Thread.sleep((long) (num("INITTIME") * 1000));

        while (clock > 0 && !done && error == null) {
            String line;
            try {
                out.write((clock + " " + cargo + " " + (long) battery + " " + (long) cutter + " " + x + " " + y + " " + dir + "\n").getBytes());
                out.flush();
                byte[] raw = pool.submit(() -> {
                    ByteArrayOutputStream b = new ByteArrayOutputStream();
                    int c;
                    while ((c = in.read()) >= 0 && c != '\n') b.write(c);
                    return b.toByteArray();
                }).get(limit, TimeUnit.MICROSECONDS);
                line = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(raw)).toString();
            } catch (TimeoutException e) {
                error = "Move timeout";
                break;
            } catch (IOException | ExecutionException e) {
                error = "Robot comslink failed";
                break;
            }
            line = line.trim();
            if (line.isEmpty()) { error = "Robot command malfunction"; break; }
            String[] words = line.split("[ \t\r]+");
            String arg = words.length > 1 ? words[1] : "";
            switch (words[0]) {
                case "direction":
                    if (arg.matches("left|right|up|down")) { dir = arg; clock -= 15; battery -= 0.2; }
                    break;
                case "move":
                    if (arg.matches("[0-9]+"))
                        for (long n = Long.parseLong(arg); n > 0 && clock > 0 && !done && error == null; n--) step();
                    break;
                case "snapshot":
                    ImageIO.write(img, "png", new File(String.format("snap%04d.png", ++snaps)));
                    break;
                case "buy":
                    double[] e = equipment.get(arg);
                    if (e != null && y <= startY && e[0] <= cargo) {
                        cargo -= (long) e[0];
                        clock -= 300;
                        if (arg.contains("battery")) battery = e[1];
                        else if (arg.contains("cutter")) cutter = e[1];
                    }
                    break;
            }
        }
        ImageIO.write(img, "png", new File("finalmine.png"));
        System.out.println(error == null ? "Score = " + cargo : "Error: " + error + " at clock " + clock);
        try {
            out.write((error == null ? "endshift\n" : "failed\n").getBytes());
            out.flush();
        } catch (IOException e) {
        }
        if (!p.waitFor(300, TimeUnit.MILLISECONDS)) p.destroy();
        System.exit(0);
    }
}
