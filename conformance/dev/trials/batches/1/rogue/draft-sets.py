import sys
G={x+y*1j:c for y,r in enumerate(sys.stdin)for x,c in enumerate(r)}
D=[a+b*1j for a in(-1,0,1)for b in(-1,0,1)]
M=lambda p:{p+d for d in D if G.get(p+d,'#')not in'.$@#\n'}
q=[p for p in G if G[p]=='@'];S={*q}
for p in q:
 m=M(p)
 for d in D:
  n=p+d
  if n not in S and G.get(n,'#')in'.$'and not(m and m&M(n)):S.add(n);q+=n,
print(sum(G[p]=='$'for p in S))
