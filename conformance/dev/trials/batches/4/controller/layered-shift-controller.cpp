// Mining controller, classic profile: small classes, endings as exceptions.
#include <map>
#include <string>
#include <vector>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <math.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <zlib.h>
using std::string; using std::vector; using I=long long;
struct Ending{const char *error;};
static double seconds(){timespec t;clock_gettime(CLOCK_MONOTONIC,&t);return t.tv_sec+t.tv_nsec*1e-9;}
static string slurp(const string &n){FILE *f=fopen(n.c_str(),"rb");if(!f){perror(n.c_str());exit(2);}
  string s;char b[8192];while(size_t k=fread(b,1,sizeof b,f))s.append(b,k);fclose(f);return s;}
static vector<string> split(const string &s,const char *sep){vector<string> v;
  for(size_t a=0,b;(a=s.find_first_not_of(sep,a))!=s.npos;a=b){b=s.find_first_of(sep,a);v.push_back(s.substr(a,b-a));}return v;}
struct Expr{const char *p;struct V{long double x;bool f;};
  bool eat(const char *t){p+=strspn(p," \t");if(strncmp(p,t,strlen(t)))return false;p+=strlen(t);return true;}
  V parse(int level){V a;
    if(eat("-")){a=parse(2);a.x=-a.x;}else if(eat("+"))a=parse(2);
    else if(eat("(")){a=parse(0);eat(")");}
    else{char *e;char c=p[strspn(p,"0123456789")];a.f=c=='.'||c=='e'||c=='E';
      if(a.f)a.x=strtod(p,&e);else a.x=strtoll(p,&e,0);p=e;eat("L");}
    for(;;){V b;
      if(eat("**")){b=parse(2);b.f|=b.x<0;a.x=powl(a.x,b.x);if(!a.f&&!b.f)a.x=roundl(a.x);}
      else if(level<2&&eat("*")){b=parse(2);a.x*=b.x;}
      else if(level<2&&eat("//")){b=parse(2);a.x=floorl(a.x/b.x);}
      else if(level<2&&eat("/")){b=parse(2);a.x/=b.x;if(!a.f&&!b.f)a.x=floorl(a.x);}
      else if(level<2&&eat("%")){b=parse(2);a.x-=floorl(a.x/b.x)*b.x;}
      else if(level<1&&eat("+")){b=parse(1);a.x+=b.x;}
      else if(level<1&&eat("-")){b=parse(1);a.x-=b.x;}
      else return a;
      a.f|=b.f;if(a.f)a.x=(double)a.x;}}};
struct Config{std::map<string,string> raw;
  Config(){string all=slurp("cfg.py");if(all.rfind("\xef\xbb\xbf",0)==0)all.erase(0,3);
    for(auto &l:split(all,"\r\n")){size_t e=l.find_first_of("=#");if(e==l.npos||l[e]=='#')continue;
    auto k=split(l.substr(0,e)," \t");if(k.size()==1)raw[k[0]]=l.substr(e+1);}}
  long double num(const char *k){return Expr{raw[k].c_str()}.parse(0).x;}
  string str(const char *k){string &v=raw[k],o;size_t i=v.find_first_of("'\"");
    for(char q=v[i++];i<v.size()&&v[i]!=q;i++){if(v[i]=='\\'&&strchr("\\'\"",v[i+1]))i++;o+=v[i];}return o;}};
struct Image{int w,h;vector<unsigned> px;
  static unsigned word(const string &s,size_t p){unsigned v=0;for(int i=0;i<4;i++)v=v<<8|(unsigned char)s[p+i];return v;}
  static string word(unsigned v){return {char(v>>24),char(v>>16),char(v>>8),char(v)};}
  Image(const string &name){string d=slurp(name),z;w=word(d,16);h=word(d,20);int n=d[25]==6?4:3;
    for(size_t p=8;p+12<=d.size();p+=12+word(d,p))if(!d.compare(p+4,4,"IDAT"))z+=d.substr(p+8,word(d,p));
    uLongf size=(size_t(w)*n+8)*(h+8);vector<Bytef> raw(size);uncompress(raw.data(),&size,(Bytef*)z.data(),z.size());
    px.resize(size_t(w)*h);Bytef *in=raw.data();
    auto pass=[&](int x0,int y0,int sx,int sy){if(x0>=w)return;int cols=(w-x0+sx-1)/sx;vector<Bytef> prev((cols+1)*n),cur=prev;
      for(int y=y0;y<h;y+=sy){int filter=*in++;
        for(int i=n;i<(cols+1)*n;i++){int a=cur[i-n],b=prev[i],c=prev[i-n],g=0;
          switch(filter){case 1:g=a;break;case 2:g=b;break;case 3:g=(a+b)>>1;break;
            case 4:{int p=a+b-c;g=a;if(abs(p-b)<abs(p-g))g=b;if(abs(p-c)<abs(p-g))g=c;}}
          cur[i]=*in+++g;}
        for(int i=0;i<cols;i++){Bytef *s=&cur[(i+1)*n];at(x0+i*sx,y)=s[0]<<16|s[1]<<8|s[2];}
        prev.swap(cur);}};
    if(!d[28])pass(0,0,1,1);else{pass(0,0,8,8);for(int s=8;s>1;s/=2){pass(s/2,0,s,s);pass(0,s/2,s/2,s);}}}
  unsigned &at(int x,int y){return px[size_t(y)*w+x];}
  bool holds(int x0,int y0,int x1,int y1){return x0>=0&&y0>=0&&x1<w&&y1<h;}
  void fill(int x0,int y0,int x1,int y1,unsigned c){
    for(int y=y0<0?0:y0;y<=y1&&y<h;y++)for(int x=x0<0?0:x0;x<=x1&&x<w;x++)at(x,y)=c;}
  void save(const char *name){string raw,out="\x89PNG\r\n\x1a\n";
    for(int y=0;y<h;y++){raw+='\0';for(int x=0;x<w;x++){unsigned c=at(x,y);raw+=char(c>>16);raw+=char(c>>8);raw+=char(c);}}
    uLongf n=compressBound(raw.size());string z(n,0);compress2((Bytef*)&z[0],&n,(Bytef*)raw.data(),raw.size(),1);z.resize(n);
    auto add=[&](const string &c){out+=word(c.size()-4)+c+word(crc32(0,(Bytef*)c.data(),c.size()));};
    add("IHDR"+word(w)+word(h)+string("\10\2\0\0\0",5));add("IDAT"+z);add("IEND");
    FILE *f=fopen(name,"wb");fwrite(out.data(),1,out.size(),f);fclose(f);}};
struct Robot{pid_t pid;int in,out;string pending;
  Robot(vector<string> args,const string &log){int a[2],b[2];pipe2(a,O_CLOEXEC);pipe2(b,O_CLOEXEC);
    vector<char*> v;for(auto &s:args)v.push_back(&s[0]);v.push_back(nullptr);
    posix_spawn_file_actions_t f;posix_spawn_file_actions_init(&f);
    posix_spawn_file_actions_adddup2(&f,a[0],0);posix_spawn_file_actions_adddup2(&f,b[1],1);
    posix_spawn_file_actions_addopen(&f,2,log.c_str(),O_WRONLY|O_CREAT|O_TRUNC,0666);
    if(posix_spawnp(&pid,v[0],&f,nullptr,v.data(),environ))exit(2);
    close(a[0]);close(b[1]);in=a[1];out=b[0];signal(SIGPIPE,SIG_IGN);}
  bool send(const string &s){return write(in,s.data(),s.size())==(ssize_t)s.size();}
  string receive(double limit){double due=seconds()+limit;size_t e;
    while((e=pending.find('\n'))==pending.npos){double left=fmax(0,due-seconds());
      timeval tv{(time_t)left,(long)(fmod(left,1)*1e6)};fd_set s;FD_ZERO(&s);FD_SET(out,&s);
      if(select(out+1,&s,0,0,&tv)<=0)throw Ending{"Move timeout"};
      char b[65536];ssize_t n=read(out,b,sizeof b);if(n>0)pending.append(b,n);else pending+='\n';}
    string l=pending.substr(0,e);pending.erase(0,e+1);return l;}
  bool gone(double wait){for(double e=seconds()+wait;seconds()<e;usleep(2000))if(waitpid(pid,0,WNOHANG))return true;return false;}
  void dismiss(const char *word){fcntl(in,F_SETFL,O_NONBLOCK);send(word);close(in);
    if(gone(0.3))return;kill(pid,SIGTERM);if(!gone(0.1)){kill(pid,SIGKILL);waitpid(pid,0,0);}}};
static bool wellFormed(const string &s){int need=0,lo=128,hi=191;
  for(unsigned char c:s){if(need){if(c<lo||c>hi)return false;need--;lo=128;hi=191;}
    else if(c>127){if(c<194||c>244)return false;need=c<224?1:c<240?2:3;lo=c==224?160:c==240?144:128;hi=c==244?143:191;}}
  return need==0;}
struct Shift{Config &cfg;Image mine;struct Rock{I value,hardness;};struct Gear{I cost;double level;};
  std::map<unsigned,Rock> rocks;std::map<string,Gear> shop;
  int x,y,r,surface,shots=0;string facing;I clock,cargo=0;double battery=100,cutter=100;
  static vector<vector<string>> table(const string &n){string s=slurp(n);vector<vector<string>> t;s.erase(0,s.find('\n'));
    for(auto &l:split(s,"\n"))t.push_back(split(l," \t\r"));return t;}
  Shift(Config &c):cfg(c),mine(c.str("MINEIMAGE")){x=c.num("START_X");surface=y=c.num("START_Y");r=c.num("ROBOTSIZE")/2;
    facing=c.str("START_DIR");clock=c.num("ENDSHIFT");
    for(auto &w:table(c.str("MINERALFILE")))if(w.size()>3){unsigned k=0;for(auto &p:split(w[1],"(,)"))k=k<<8|atoi(p.c_str());
      rocks[k]=Rock{atoll(w[2].c_str()),atoll(w[3].c_str())};}
    for(auto &w:table(c.str("EQUIPMENTFILE")))if(w.size()>2)shop[w[0]]=Gear{atoll(w[1].c_str()),atof(w[2].c_str())};}
  void spend(I s){clock-=s;}
  void advance(){int dx=(facing=="right")-(facing=="left"),dy=(facing=="down")-(facing=="up"),nx=x+dx,ny=y+dy;
    if(!mine.holds(nx-r,ny-r,nx+r,ny+r))throw Ending{"Bounds exceeded"};
    int cx=nx+dx*(r+1),cy=ny+dy*(r+1),ex=dy?r:0,ey=dx?r:0;
    if(!mine.holds(cx-ex,cy-ey,cx+ex,cy+ey))throw Ending{"Mining outside of bounds"};
    Rock total{0,0};
    for(int j=cy-ey;j<=cy+ey;j++)for(int i=cx-ex;i<=cx+ex;i++){auto k=rocks.find(mine.at(i,j));
      if(k!=rocks.end()){total.value+=k->second.value;total.hardness+=k->second.hardness;}}
    double t=total.hardness*100.0/cutter;cutter-=t/100;if(cutter<0.1)cutter=0.1;
    spend(1+I(t+0.5));battery-=(1+t)/56;if(battery<=0)throw Ending{nullptr};
    cargo+=total.value;mine.fill(x-r,y-r,x+r+1,y+r+1,0);x=nx;y=ny;
    mine.fill(x-r,y-r,x+r+1,y+r+1,0xffffff);mine.fill(x-r+1,y-r+1,x+r,y+r,0xffa0a0);}
  void run(const string &l){if(!wellFormed(l))throw Ending{"Robot comslink failed"};
    auto w=split(l," \t\r");if(w.empty())throw Ending{"Robot command malfunction"};
    w.resize(2);const string &a=w[1];
    if(w[0]=="snapshot"){char n[40];snprintf(n,sizeof n,"snap%04d.png",++shots);mine.save(n);}
    if(w[0]=="direction"&&(a=="up"||a=="down"||a=="left"||a=="right")){facing=a;spend(15);battery-=0.2;}
    if(w[0]=="move"&&a.find_first_not_of("0123456789")==a.npos)for(I n=atoll(a.c_str());n--&&clock>0;)advance();
    if(w[0]=="buy"&&y<=surface&&shop.count(a)&&shop[a].cost<=cargo){Gear g=shop[a];cargo-=g.cost;spend(300);
      if(a.find("battery")!=a.npos)battery=g.level;else if(a.find("cutter")!=a.npos)cutter=g.level;}}
  string status(){char b[800];snprintf(b,sizeof b,"%lld %lld %.0f %.0f %d %d %s\n",clock,cargo,trunc(battery)+0.0,trunc(cutter)+0.0,x,y,facing.c_str());return b;}};
int main(int argc,char **argv){Config cfg;Shift s(cfg);vector<string> args(argv+1,argv+argc);
  for(auto k:{"MINEIMAGE","MINERALFILE","EQUIPMENTFILE"})args.push_back(cfg.str(k));
  Robot robot(args,cfg.str("ERRORFILE"));usleep(cfg.num("INITTIME")*1e6);
  double limit=cfg.num("TIMELIMIT");const char *error=nullptr;
  try{while(s.clock>0){if(!robot.send(s.status()))throw Ending{"Robot comslink failed"};s.run(robot.receive(limit));}}
  catch(Ending &e){error=e.error;}
  s.mine.save("finalmine.png");
  if(error)printf("Error: %s at clock %lld\n",error,s.clock);else printf("Score = %lld\n",s.cargo);
  fflush(stdout);robot.dismiss(error?"failed\n":"endshift\n");}
