#include <stdio.h>
#include <string.h>
char g[1100][1100];
int main(){int h=0,w;while(scanf("%s",g[h+1]+1)==1)h++;w=strlen(g[1]+1);
const char*T=".??3???7???62541";
for(int a=0;a<2;a++)for(int b=0;b<2;b++){int ok=1;
for(int p=0;p<2&&ok;p++)for(int y=a;y<=h;y+=2)for(int x=b;x<=w;x+=2){int m=0;
for(int k=0;k<4;k++)m|=(g[y+k/2][x+k%2]=='0')<<k;
if(T[m]=='?')ok=0;if(p)for(int k=0;k<4;k++)if(m>>k&1)g[y+k/2][x+k%2]=T[m];}
if(ok){for(int y=1;y<=h;y++)puts(g[y]+1);return 0;}}
return 0;}
