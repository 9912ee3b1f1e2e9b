s=[...require('fs').readFileSync(0,'utf8')];w=s.indexOf('\n')+1;n=0
D=[-w-1,-w,1-w,-1,1,w-1,w,w+1]
f=p=>{n+=s[p]=='$';s[p]='#';D.map(d=>/[.$]/.test(s[p+d])&&!D.some(e=>/[a-z*&]/i.test(s[p+e]||'')&&D.includes(e-d))&&f(p+d))}
f(s.indexOf('@'));console.log(n)
