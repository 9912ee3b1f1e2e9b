s=open(0).read();w=s.find('\n')+1
B=lambda f:int(''.join('01'[f(c)]for c in s[::-1]),2)
O=B(lambda c:c in'.$@');M=B(lambda c:c not in'.$@#\n');R=B(lambda c:c=='@')
h=lambda v,d:v<<d if d>0 else v>>-d
D=[a*w+b for a in(-1,0,1)for b in(-1,0,1)if a|b];L={}
for d in D:
 L[d]=O
 for e in D:
  if e-d in D:L[d]&=~h(M,e)
P=0
while P-R:
 P=R
 for d in D:R|=h(R,d)&L[d]
print(bin(R&B(lambda c:c=='$')).count('1'))
