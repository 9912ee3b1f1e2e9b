s=require('fs').readFileSync(0,'utf8');w=s.indexOf('\n')+1
f=i=>s[i]=='0'
for(o=4;o--;){b=0
t=s.replace(/0/g,(c,i)=>(p=i-(i%w+o)%2-((i/w|0)+(o>>1))%2*w,d='???3???7???62541'[f(p)+2*f(p+1)+4*f(p+w)+8*f(p+w+1)],b|=d=='?',d))
if(!b){console.log(t);break}}
