/* Mining controller, classic profile: global state, poll() on raw pipes. */
#include <ctype.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <zlib.h>
typedef long long ll; typedef unsigned char u8;
static void die(const char *s){perror(s);exit(2);}
static double now(void){struct timespec t;clock_gettime(CLOCK_MONOTONIC,&t);return t.tv_sec+t.tv_nsec/1e9;}
static void nap(double s){struct timespec t={(time_t)s,(long)((s-floor(s))*1e9)};nanosleep(&t,0);}
static FILE *must(const char *n,const char *m){FILE *f=fopen(n,m);if(!f)die(n);return f;}
/* settings */
typedef struct{long double v;int real;}Num;
static struct{char *name,*s;Num n;}*vars; static int nvars; static char *cp;
static Num sum(void),unary(void);
static void ws(void){while(isspace((u8)*cp))cp++;}
static Num power(void){Num a={0,0};ws();
  if(*cp=='('){cp++;a=sum();cp++;}
  else{char *e,*f;double d=strtod(cp,&f);a.real=strcspn(cp,".eE")<(size_t)(f-cp)&&cp[1]!='x';
    if(a.real){a.v=d;cp=f;}else{a.v=strtoll(cp,&e,0);cp=e;if(*cp=='L')cp++;}}
  ws();
  if(cp[0]=='*'&&cp[1]=='*'){cp+=2;Num b=unary();a.real|=b.real||b.v<0;a.v=powl(a.v,b.v);if(!a.real)a.v=roundl(a.v);}
  return a;}
static Num unary(void){ws();if(*cp=='+'){cp++;return unary();}
  if(*cp=='-'){cp++;Num a=unary();a.v=-a.v;return a;}return power();}
static Num product(void){Num a=unary();
  while(*cp=='*'||*cp=='/'||*cp=='%'){char op=*cp++;int fl=0;if(op=='/'&&*cp=='/')cp++,fl=1;
    Num b=unary();a.real|=b.real;
    if(op=='*')a.v*=b.v;
    else if(op=='%')a.v-=b.v*floorl(a.v/b.v);
    else{a.v/=b.v;if(fl||!a.real)a.v=floorl(a.v);}
    if(a.real)a.v=(double)a.v;}
  return a;}
static Num sum(void){Num a=product();
  while(*cp=='+'||*cp=='-'){char op=*cp++;Num b=product();a.real|=b.real;a.v+=op=='+'?b.v:-b.v;}return a;}
static void read_cfg(void){FILE *f=must("cfg.py","r");char *l=0;size_t cap=0;
  while(getline(&l,&cap,f)>0){cp=l;if(!strncmp(cp,"\xef\xbb\xbf",3))cp+=3;ws();char *name=cp;
    while(isalnum((u8)*cp)||*cp=='_')cp++;
    size_t n=cp-name;ws();if(!n||*cp!='=')continue;cp++;ws();
    vars=realloc(vars,(nvars+1)*sizeof *vars);vars[nvars].name=strndup(name,n);
    if(*cp=='\''||*cp=='"'){char q=*cp++,*o=vars[nvars].s=calloc(1,strlen(cp)+1);
      while(*cp&&*cp!=q){if(*cp=='\\'&&cp[1]&&strchr("\\'\"",cp[1]))cp++;*o++=*cp++;}}
    else vars[nvars].n=sum();
    nvars++;}
  fclose(f);}
static int var(const char *n){for(int i=nvars;i--;)if(!strcmp(vars[i].name,n))return i;die(n);return 0;}
#define STR(n) (vars[var(n)].s)
#define NUM(key) (vars[var(key)].n.v)
/* tables */
static struct Ore{int rgb;ll value,hard;}*ores; static int nores;
static struct Item{char *name;ll cost;double initial;}*items; static int nitems;
static void read_tables(void){char *l=0;size_t cap=0;FILE *f=must(STR("MINERALFILE"),"r");getline(&l,&cap,f);
  while(getline(&l,&cap,f)>0){int r,g,b;ll v,h;
    if(sscanf(l,"%*s (%d,%d,%d) %lld %lld",&r,&g,&b,&v,&h)!=5)continue;
    ores=realloc(ores,(nores+1)*sizeof *ores);ores[nores++]=(struct Ore){r<<16|g<<8|b,v,h};}
  fclose(f);f=must(STR("EQUIPMENTFILE"),"r");getline(&l,&cap,f);
  while(getline(&l,&cap,f)>0){struct Item it;it.name=malloc(strlen(l)+1);
    if(sscanf(l,"%s %lld %lf",it.name,&it.cost,&it.initial)!=3)continue;
    items=realloc(items,(nitems+1)*sizeof *items);items[nitems++]=it;}
  fclose(f);}
/* pictures */
static int W,H,*pix;
static unsigned be(const u8 *p){return (unsigned)p[0]<<24|p[1]<<16|p[2]<<8|p[3];}
static int paeth(int a,int b,int c){int pa=abs(b-c),pb=abs(a-c),pc=abs(a+b-2*c);return pa<=pb&&pa<=pc?a:pb<=pc?b:c;}
static void read_png(const char *name){FILE *f=must(name,"rb");fseek(f,0,SEEK_END);long n=ftell(f);rewind(f);
  u8 *d=malloc(n),*z=malloc(n);fread(d,1,n,f);fclose(f);size_t zn=0;
  W=be(d+16);H=be(d+20);int bpp=d[25]==6?4:3,lace=d[28];
  for(long p=8;p+12<=n;p+=12+be(d+p))if(!memcmp(d+p+4,"IDAT",4)){memcpy(z+zn,d+p+8,be(d+p));zn+=be(d+p);}
  uLongf rn=((size_t)W*bpp+8)*(H+8);u8 *raw=malloc(rn),*zero=calloc(W,4);
  if(uncompress(raw,&rn,z,zn)!=Z_OK)die(name);
  pix=calloc((size_t)W*H,sizeof *pix);
  static const int P[8][4]={{0,0,1,1},{0,0,8,8},{4,0,8,8},{0,4,4,8},{2,0,4,4},{0,2,2,4},{1,0,2,2},{0,1,1,2}};
  for(int k=lace;k<=7*lace;k++){const int *q=P[k];int w=(W-q[0]+q[2]-1)/q[2];u8 *up=zero;if(w<=0)continue;
    for(int y=q[1];y<H;y+=q[3]){int t=*raw++;
      for(int i=0;i<w*bpp;i++){int a=i<bpp?0:raw[i-bpp],b=up[i],c=i<bpp?0:up[i-bpp];
        raw[i]+=t==1?a:t==2?b:t==3?(a+b)/2:t==4?paeth(a,b,c):0;}
      for(int i=0;i<w;i++){u8 *s=raw+i*bpp;pix[(size_t)y*W+q[0]+i*q[2]]=s[0]<<16|s[1]<<8|s[2];}
      up=raw;raw+=w*bpp;}}}
static void put32(u8 *p,unsigned v){p[0]=v>>24;p[1]=v>>16;p[2]=v>>8;p[3]=v;}
static void chunk(FILE *f,const char *t,const u8 *d,size_t n){u8 b[4];put32(b,n);fwrite(b,1,4,f);fwrite(t,1,4,f);fwrite(d,1,n,f);
  put32(b,crc32(crc32(0,(u8*)t,4),d,n));fwrite(b,1,4,f);}
static void write_png(const char *name){size_t n=(size_t)H*(3*W+1);u8 *raw=malloc(n),*o=raw,h[13]={0};
  for(int y=0;y<H;y++){*o++=0;for(int x=0;x<W;x++){int c=pix[(size_t)y*W+x];*o++=c>>16;*o++=c>>8;*o++=c;}}
  uLongf zn=compressBound(n);u8 *z=malloc(zn);compress2(z,&zn,raw,n,1);
  FILE *f=must(name,"wb");fwrite("\x89PNG\r\n\x1a\n",1,8,f);put32(h,W);put32(h+4,H);h[8]=8;h[9]=2;
  chunk(f,"IHDR",h,13);chunk(f,"IDAT",z,zn);chunk(f,"IEND",h,0);fclose(f);free(raw);free(z);}
/* the robot */
static int to,from; static pid_t pid; static const char *error;
static void launch(int argc,char **argv){char **a=calloc(argc+3,sizeof *a);int n=0,in[2],out[2];
  for(int i=1;i<argc;i++)a[n++]=argv[i];
  a[n++]=STR("MINEIMAGE");a[n++]=STR("MINERALFILE");a[n++]=STR("EQUIPMENTFILE");
  int log=open(STR("ERRORFILE"),O_WRONLY|O_CREAT|O_TRUNC,0666);pipe(in);pipe(out);
  if(!(pid=fork())){dup2(in[0],0);dup2(out[1],1);dup2(log,2);close(in[0]);close(in[1]);close(out[0]);close(out[1]);close(log);execvp(a[0],a);_exit(127);}
  close(in[0]);close(out[1]);close(log);to=in[1];from=out[0];signal(SIGPIPE,SIG_IGN);}
static char inbuf[4096],*line; static size_t head,tail,len,room;
static int read_reply(void){double deadline=now()+NUM("TIMELIMIT");len=0;
  for(;;){
    if(len+2>room)line=realloc(line,room=2*room+64);
    if(head==tail){struct pollfd p={from,POLLIN};double left=deadline-now();
      if(poll(&p,1,left>0?(int)ceil(left*1000):0)<=0)return 0;
      ssize_t n=read(from,inbuf,sizeof inbuf);if(n<=0)break;head=0;tail=n;}
    char c=inbuf[head++];if(c=='\n')break;line[len++]=c;}
  line[len]=0;return 1;}
static int is_utf8(const u8 *s,size_t n){for(size_t i=0;i<n;){unsigned c=s[i++];if(c<128)continue;
    if(c<0xc2||c>0xf4)return 0;int k=c<0xe0?1:c<0xf0?2:3;unsigned v=c&(63>>k);
    for(int j=0;j<k;j++){if(i>=n||(s[i]&0xc0)!=0x80)return 0;v=v<<6|(s[i++]&63);}
    if((k==2&&v<0x800)||(k==3&&(v<0x10000||v>0x10ffff)))return 0;}
  return 1;}
/* the game */
static const char *NAMES[]={"left","right","up","down"}; static const int DX[]={-1,1,0,0},DY[]={0,0,-1,1};
static int X,Y,R,dir,over,snaps; static ll clk,cargo; static double battery=100,cutter=100;
static int dir_of(const char *s){for(int i=0;i<4;i++)if(!strcmp(s,NAMES[i]))return i;return -1;}
static int inside(int x,int y){return x>=0&&y>=0&&x<W&&y<H;}
static void square(int cx,int cy,int fill,int edge){int x0=cx-R,x1=cx+R+1,y0=cy-R,y1=cy+R+1;
  for(int y=y0;y<=y1;y++)for(int x=x0;x<=x1;x++)if(inside(x,y))pix[(size_t)y*W+x]=x==x0||x==x1||y==y0||y==y1?edge:fill;}
static void step(void){int dx=DX[dir],dy=DY[dir],qx=X+dx,qy=Y+dy;ll work=0,gain=0;
  if(!inside(qx-R,qy-R)||!inside(qx+R,qy+R)){error="Bounds exceeded";return;}
  for(int i=-R;i<=R;i++){int x=qx+dx*(R+1)+(dy?i:0),y=qy+dy*(R+1)+(dx?i:0);
    if(!inside(x,y)){error="Mining outside of bounds";return;}
    for(int k=nores;k--;)if(ores[k].rgb==pix[(size_t)y*W+x]){work+=ores[k].hard;gain+=ores[k].value;break;}}
  double t=work*100.0/cutter;
  cutter=fmax(0.1,cutter-t/100);
  clk-=1+(ll)(t+0.5);
  battery-=(1+t)/56;
  if(battery<=0){over=1;return;}
  cargo+=gain;
  square(X,Y,0,0);square(qx,qy,0xffa0a0,0xffffff);X=qx;Y=qy;}
static void buy(const char *name){int k=nitems;while(k--)if(!strcmp(items[k].name,name))break;
  if(k<0||Y>NUM("START_Y")||items[k].cost>cargo)return;
  cargo-=items[k].cost;clk-=300;
  if(strstr(name,"battery"))battery=items[k].initial;
  else if(strstr(name,"cutter"))cutter=items[k].initial;}
static void obey(void){char *verb=strtok(line," \t\r"),*arg=strtok(0," \t\r");
  if(!verb){error="Robot command malfunction";return;}
  if(!strcmp(verb,"snapshot")){char n[32];sprintf(n,"snap%04d.png",++snaps);write_png(n);}
  else if(!arg)return;
  else if(!strcmp(verb,"direction")){int d=dir_of(arg);if(d>=0){dir=d;clk-=15;battery-=0.2;}}
  else if(!strcmp(verb,"buy"))buy(arg);
  else if(!strcmp(verb,"move")&&!arg[strspn(arg,"0123456789")])
    for(ll n=strtoll(arg,0,10);n>0&&clk>0&&!over&&!error;n--)step();}
int main(int argc,char **argv){read_cfg();read_tables();read_png(STR("MINEIMAGE"));
  X=NUM("START_X");Y=NUM("START_Y");R=NUM("ROBOTSIZE")/2;clk=NUM("ENDSHIFT");dir=dir_of(STR("START_DIR"));
  launch(argc,argv);nap(NUM("INITTIME"));
  while(clk>0&&!over&&!error){
    if(dprintf(to,"%lld %lld %.0f %.0f %d %d %s\n",clk,cargo,trunc(battery)+0.0,trunc(cutter)+0.0,X,Y,NAMES[dir])<0)error="Robot comslink failed";
    else if(!read_reply())error="Move timeout";
    else if(!is_utf8((u8*)line,len))error="Robot comslink failed";
    else obey();}
  write_png("finalmine.png");
  if(error)printf("Error: %s at clock %lld\n",error,clk);else printf("Score = %lld\n",cargo);
  fflush(stdout);fcntl(to,F_SETFL,O_NONBLOCK);dprintf(to,error?"failed\n":"endshift\n");close(to);
  for(double end=now()+0.3;now()<end;nap(0.002))if(waitpid(pid,0,WNOHANG))return 0;
  kill(pid,SIGTERM);
  for(double end=now()+0.1;now()<end;nap(0.002))if(waitpid(pid,0,WNOHANG))return 0;
  kill(pid,SIGKILL);waitpid(pid,0,0);return 0;}
