#include <stdio.h>
#include <string.h>
char B[9000000],O[3100000],*s=B+3100000;int n,w,o,i,p,k;
int main(){n=fread(s,1,3100000,stdin);w=strchr(s,10)-s+1;
for(;o<4;o++){for(i=0;i<n;i++){O[i]=s[i];if(s[i]==48){p=i-(i%w&1^o&1)-(i/w&1^o/2)*w;
k=(s[p]==48)+(s[p+1]==48)*2+(s[p+w]==48)*4+(s[p+w+1]==48)*8;
if((O[i]="   3   7   62541"[k])==32)break;}}
if(i==n)return!fwrite(O,1,n,stdout);}}
