import sys
g=sys.stdin.read().split()
w=len(g[0])
T={'....':'.','0000':'1','..00':'2','00..':'3','.000':'4','0.00':'5','00.0':'6','000.':'7'}
for o in range(4):
 e=['.'*(w+3)];G=e*(o//2)+[('.'*(o%2)+r+'...')[:w+3]for r in g]+e;R=[]
 try:
  for a,b in zip(G[::2],G[1::2]):
   d=''.join(T[a[i:i+2]+b[i:i+2]]*2 for i in range(0,w+1,2))
   R+=[''.join(c if c<'0'else k for c,k in zip(r,d))for r in(a,b)]
 except KeyError:continue
 print('\n'.join(R));break
