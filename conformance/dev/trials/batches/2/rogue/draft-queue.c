#include <stdio.h>
#include <string.h>
char b[9<<20],v[9<<20],*s=b+(3<<20);int q[1<<21],h,t,w,g,i,j,k,p,n;
int M(int p){int c=s[p];return c>64||c==42||c==38;}
int main(){fread(s,1,3<<20,stdin);w=strchr(s,10)-s+1;q[t++]=strchr(s,64)-s;
for(;h<t;){p=q[h++];for(i=0;i<9;i++){n=p+(i/3-1)*w+i%3-1;if(s[n]!=46&&s[n]!=36)continue;
for(k=j=0;j<9;j++)k|=M(p+(j/3-1)*w+j%3-1)&&(j/3-i/3)/2==0&&(j%3-i%3)/2==0;
if(!k)g+=s[n]==36,s[n]=35,q[t++]=n;}}printf("%d\n",g);}
