#!/usr/bin/perl
# Mining robot controller, profile classic.
# The rock is never changed: paint lives in a sparse overlay of one-letter codes, row by row,
# and is laid over the rock when a pixel is looked up or a picture is written.
use strict;
use warnings;
use Compress::Raw::Zlib ();
use POSIX qw(WNOHANG floor);
use Time::HiRes qw(sleep time);

my %DELTA = (left => [-1, 0], right => [1, 0], up => [0, -1], down => [0, 1]);
my %PAINT = (k => "\0\0\0", w => "\xff\xff\xff", p => "\xff\xa0\xa0");

sub contents {
    my ($path) = @_;
    open my $in, '<:raw', $path or die "$path: $!\n";
    local $/;
    return scalar <$in>;
}

# ---- cfg.py: precedence climbing over [number, is fractional] pairs

my %BINDING = ('+' => 1, '-' => 1, '*' => 2, '/' => 2, '//' => 2, '%' => 2, '**' => 4);
my @tokens;

sub arithmetic {
    my ($op, $x, $y, $fractional) = @_;
    return $x + $y if $op eq '+';
    return $x - $y if $op eq '-';
    return $x * $y if $op eq '*';
    return $x**$y if $op eq '**';
    return $x / $y if $op eq '/' && $fractional;
    my $rest = $fractional ? $x - $y * floor($x / $y) : $x % $y;
    return $op eq '%' ? $rest : ($x - $rest) / $y;
}

sub apply {
    my ($op, $left, $right) = @_;
    my ($x, $y) = ($left->[0], $right->[0]);
    my $fractional = $left->[1] || $right->[1] || ($op eq '**' && $y < 0);
    return [arithmetic($op, "$x" + 0, "$y" + 0, 1), 1] if $fractional;
    my $result = arithmetic($op, $x, $y, 0);
    if (grep { abs($_) >= 1e15 } $x, $y, $result) {
        require Math::BigInt;
        $result = arithmetic($op, Math::BigInt->new($x), Math::BigInt->new($y), 0);
    }
    return [$result, 0];
}

sub operand {
    my $token = shift @tokens // die "cfg.py: missing value\n";
    return apply($token, [0, 0], climb(3)) if $token eq '-' || $token eq '+';
    if ($token eq '(') {
        my $inner = climb(1);
        shift @tokens;
        return $inner;
    }
    return [oct $token, 0] if $token =~ /^0(?:x\w+|\d+)$/i;
    return [$token, scalar($token =~ /[.eE]/)];
}

sub climb {
    my ($least) = @_;
    my $left = operand();
    while (@tokens && ($BINDING{ $tokens[0] } // 0) >= $least) {
        my $op = shift @tokens;
        $left = apply($op, $left, climb($op eq '**' ? 4 : $BINDING{$op} + 1));
    }
    return $left;
}

sub read_config {
    my %settings;
    for my $line (split /[\r\n]+/, contents('cfg.py') =~ s/^\xef\xbb\xbf//r) {
        my ($name, $text) = $line =~ /^(\w+)\s*=\s*(.*)/ or next;
        if ($text =~ /^[(\s]*(['"])((?:\\.|.)*?)\1/) {
            my $body = $2;
            $settings{$name} = $body =~ s/\\([\\'"])/$1/gr;
        } else {
            $text =~ s/#.*//;
            @tokens = $text =~ m{(0x[0-9a-f]+|[\d.]+(?:e[-+]?\d+)?|\*\*|//|[-+*/%()])}gi or next;
            my $number = climb(1)->[0];
            $settings{$name} = "$number" + 0;
        }
    }
    return %settings;
}

sub records {
    my ($path) = @_;
    my (undef, @lines) = split /\n/, contents($path);
    return grep { @$_ } map { [/([^ \t\r]+)/g] } @lines;
}

my %cfg = read_config();
my (%mineral, %equipment);
for my $record (records($cfg{MINERALFILE})) {
    my (undef, $colour, $value, $hardness) = @$record;
    my @channels = $colour =~ /(-?\d+)/g;
    next if grep { $_ < 0 || $_ > 255 } @channels;
    $mineral{ pack 'C3', @channels } = { value => $value, hardness => $hardness };
}
for my $record (records($cfg{EQUIPMENTFILE})) {
    my ($name, $cost, $initial) = @$record;
    $equipment{$name} = { cost => $cost, initial => $initial };
}

# ---- PNG

my ($width, $height, @rock);

sub reconstruct {
    my ($filter, $line, $prior, $bpp) = @_;
    return $line if $filter == 0;
    my @row = ((0) x $bpp, unpack 'C*', $line);
    my @up = ((0) x $bpp, unpack 'C*', $prior);
    if ($filter == 1) {
        $row[$_] = ($row[$_] + $row[$_ - $bpp]) & 255 for $bpp .. $#row;
    } elsif ($filter == 2) {
        $row[$_] = ($row[$_] + $up[$_]) & 255 for $bpp .. $#row;
    } elsif ($filter == 3) {
        $row[$_] = ($row[$_] + (($row[$_ - $bpp] + $up[$_]) >> 1)) & 255 for $bpp .. $#row;
    } else {
        for my $i ($bpp .. $#row) {
            my ($west, $north, $corner) = ($row[$i - $bpp], $up[$i], $up[$i - $bpp]);
            my ($dw, $dn, $dc) = (abs($north - $corner), abs($west - $corner), abs($west + $north - 2 * $corner));
            $row[$i] = ($row[$i] + ($dw <= $dn && $dw <= $dc ? $west : $dn <= $dc ? $north : $corner)) & 255;
        }
    }
    return pack 'C*', @row[$bpp .. $#row];
}

sub load_rock {
    my ($path) = @_;
    my ($file, %chunks) = contents($path);
    for (my $at = 8; !exists $chunks{IEND} && $at < length $file;) {
        my ($size, $type) = unpack 'N a4', substr $file, $at, 8;
        $chunks{$type} .= substr $file, $at + 8, $size;
        $at += $size + 12;
    }
    ($width, $height, my ($depth, $colour_type, $interlaced)) = unpack 'N N C C x x C', $chunks{IHDR};
    die "$path: not 8-bit RGB or RGBA\n" unless $depth == 8 && ($colour_type == 2 || $colour_type == 6);
    my $bpp = $colour_type == 6 ? 4 : 3;
    my ($raw, $at) = ('', 0);
    Compress::Raw::Zlib::Inflate->new->inflate($chunks{IDAT}, $raw);
    @rock = ("\0" x (3 * $width)) x $height;
    for my $pass ($interlaced ? qw(0088 4088 0448 2044 0224 1022 0112) : '0011') {
        my ($left, $top, $across, $down) = split //, $pass;
        next if $left >= $width;
        my $count = 1 + int(($width - 1 - $left) / $across);
        my $prior = "\0" x ($count * $bpp);
        for (my $y = $top; $y < $height; $y += $down) {
            $prior = reconstruct(ord substr($raw, $at, 1), substr($raw, $at + 1, $count * $bpp), $prior, $bpp);
            $at += 1 + $count * $bpp;
            my $rgb = $bpp == 3 ? $prior : join '', unpack '(a3 x)*', $prior;
            if ($across == 1) { $rock[$y] = $rgb }
            else { substr($rock[$y], 3 * ($left + $_ * $across), 3) = substr $rgb, 3 * $_, 3 for 0 .. $count - 1 }
        }
    }
}

# ---- the overlay

my %overlay;     # row number => a string of paint codes, '.' where the rock shows
my %composed;    # row number => that row with its paint on

sub colour_at {
    my ($x, $y) = @_;
    my $code = exists $overlay{$y} ? substr $overlay{$y}, $x, 1 : '.';
    return $PAINT{$code} // substr $rock[$y], 3 * $x, 3;
}

sub stamp {
    my ($left, $top, $sprite) = @_;
    my $skip = $left < 0 ? -$left : 0;
    my $span = ($left + @$sprite > $width ? $width - $left : @$sprite) - $skip;
    for my $i (0 .. $#$sprite) {
        my $y = $top + $i;
        next if $y < 0 || $y >= $height;
        $overlay{$y} //= '.' x $width;
        substr($overlay{$y}, $left + $skip, $span) = substr $sprite->[$i], $skip, $span;
        delete $composed{$y};
    }
}

sub painted_row {
    my ($y) = @_;
    return $rock[$y] unless exists $overlay{$y};
    return $composed{$y} //= do {
        my $row = $rock[$y];
        while ($overlay{$y} =~ /(k+|w+|p+)/g) {
            substr($row, 3 * $-[1], 3 * length $1) = $PAINT{ substr $1, 0, 1 } x length $1;
        }
        $row;
    };
}

sub write_picture {
    my ($path) = @_;
    my $packed = '';
    my $deflater = Compress::Raw::Zlib::Deflate->new(-Level => 1, -AppendOutput => 1);
    $deflater->deflate("\0" . painted_row($_), $packed) for 0 .. $height - 1;
    $deflater->flush($packed);
    open my $out, '>:raw', $path or die "$path: $!\n";
    print $out "\x89PNG\r\n\x1a\n";
    for my $chunk ('IHDR' . pack('N N C5', $width, $height, 8, 2, 0, 0, 0), "IDAT$packed", 'IEND') {
        print $out pack('N a* N', length($chunk) - 4, $chunk, Compress::Raw::Zlib::crc32($chunk));
    }
    close $out;
}

# ---- the game

load_rock($cfg{MINEIMAGE});
my ($x, $y, $facing, $clock) = @cfg{qw(START_X START_Y START_DIR ENDSHIFT)};
my ($cargo, $battery, $cutter, $exhausted, $pictures) = (0, 100, 100, 0, 0);
my $r = int($cfg{ROBOTSIZE} / 2);
my $side = 2 * $r + 2;
my @tunnel = ('k' x $side) x $side;
my @body = ('w' x $side, ('w' . 'p' x ($side - 2) . 'w') x ($side - 2), 'w' x $side);

sub fail { die { error => $_[0] } }
sub inside { $_[0] >= 0 && $_[1] >= 0 && $_[0] < $width && $_[1] < $height }
sub working { $clock > 0 && !$exhausted }

sub advance {
    my ($dx, $dy) = @{ $DELTA{$facing} };
    my ($qx, $qy) = ($x + $dx, $y + $dy);
    fail('Bounds exceeded') unless inside($qx - $r, $qy - $r) && inside($qx + $r, $qy + $r);
    my ($work, $haul) = (0, 0);
    for my $offset (-$r .. $r) {
        my @at = $dx ? ($qx + $dx * ($r + 1), $qy + $offset) : ($qx + $offset, $qy + $dy * ($r + 1));
        fail('Mining outside of bounds') unless inside(@at);
        my $found = $mineral{ colour_at(@at) } or next;
        $work += $found->{hardness};
        $haul += $found->{value};
    }
    my $t = $work * 100 / $cutter;
    $cutter -= $t / 100;
    $cutter = 0.1 if $cutter < 0.1;
    $clock -= 1 + int($t + 0.5);
    $battery -= (1 + $t) / 56;
    return $exhausted = 1 if $battery <= 0;
    $cargo += $haul;
    stamp($x - $r, $y - $r, \@tunnel);
    stamp($qx - $r, $qy - $r, \@body);
    ($x, $y) = ($qx, $qy);
}

my @GRAMMAR = (
    [qr/^direction (left|right|up|down) /, sub {
        $facing = shift;
        $clock -= 15;
        $battery -= 0.2;
    }],
    [qr/^move ([0-9]+) /, sub {
        my $steps = shift;
        advance() while $steps-- > 0 && working();
    }],
    [qr/^buy ([^ ]+) /, sub {
        my $name = shift;
        my $item = $equipment{$name} or return;
        return if $y > $cfg{START_Y} || $item->{cost} > $cargo;
        $cargo -= $item->{cost};
        $clock -= 300;
        if    ($name =~ /battery/) { $battery = $item->{initial} }
        elsif ($name =~ /cutter/)  { $cutter = $item->{initial} }
    }],
    [qr/^snapshot /, sub { write_picture(sprintf 'snap%04d.png', ++$pictures) }],
);

sub interpret {
    my ($line) = @_;
    my $text = $line;
    fail('Robot comslink failed') if !utf8::decode($text) || $text =~ /[^\x00-\x{10FFFF}]/;
    my $plain = join '', map { "$_ " } $line =~ /([^ \t\r]+)/g;
    fail('Robot command malfunction') if $plain eq '';
    for my $rule (@GRAMMAR) {
        my ($argument) = $plain =~ $rule->[0] or next;
        return $rule->[1]->($argument);
    }
}

# ---- the robot process

pipe my $robot_in, my $to_robot or die "pipe: $!\n";
pipe my $from_robot, my $robot_out or die "pipe: $!\n";
open my $log, '>', $cfg{ERRORFILE} or die "$cfg{ERRORFILE}: $!\n";
my @command = (@ARGV, @cfg{qw(MINEIMAGE MINERALFILE EQUIPMENTFILE)});
my $pid = fork // die "fork: $!\n";
if (!$pid) {
    POSIX::dup2(fileno $robot_in, 0);
    POSIX::dup2(fileno $robot_out, 1);
    POSIX::dup2(fileno $log, 2);
    exec { $command[0] } @command or POSIX::_exit(127);
}
close $_ for $robot_in, $robot_out, $log;
$SIG{PIPE} = 'IGNORE';
my $inbox = '';

sub reply {
    my $deadline = time + $cfg{TIMELIMIT};
    until (index($inbox, "\n") >= 0) {
        my ($ready, $left) = ('', $deadline - time);
        vec($ready, fileno $from_robot, 1) = 1;
        fail('Move timeout') unless select $ready, undef, undef, $left > 0 ? $left : 0;
        sysread $from_robot, $inbox, 8192, length $inbox or $inbox .= "\n";
    }
    my $line = substr $inbox, 0, index($inbox, "\n") + 1, '';
    chop $line;
    return $line;
}

sub reaped_within {
    my $deadline = time + shift;
    until (waitpid $pid, WNOHANG) {
        return 0 if time >= $deadline;
        sleep 0.005;
    }
    return 1;
}

sleep $cfg{INITTIME};
my $finished = eval {
    while (working()) {
        my $status = sprintf "%d %d %d %d %d %d %s\n", $clock, $cargo, $battery, $cutter, $x, $y, $facing;
        syswrite $to_robot, $status or fail('Robot comslink failed');
        interpret(reply());
    }
    1;
};
my $trouble = $@;
die $trouble unless $finished || ref $trouble;
write_picture('finalmine.png');
syswrite STDOUT, $finished ? sprintf("Score = %d\n", $cargo) : sprintf("Error: %s at clock %d\n", $trouble->{error}, $clock);
syswrite $to_robot, $finished ? "endshift\n" : "failed\n";
unless (reaped_within(0.3)) {
    kill 'TERM', $pid;
    kill 'KILL', $pid unless reaped_within(0.2);
}
