undef$/;$g=<>;$w=1+index$g,"\n";$g="."x$w.$g."."x($w+2);$g=".$g";
for$o(0..3){$t=$g;$b=0;$i=0;
while(($i=index$t,0,$i)>=0){$p=$i-(($i-1)%$w+$o)%2-(int(($i-1)/$w)+($o>>1))%2*$w;
@c=grep{substr($t,$_,1)eq 0}$p,$p+1,$p+$w,$p+$w+1;$k=0;$k+=$_-$p<2?1+$_-$p:4+4*($_-$p-$w)for@c;
$d={15,1,12,2,3,3,14,4,13,5,11,6,7,7}->{$k}or$b=1,last;substr($t,$_,1)=$d for@c}
$b or print(substr$t,$w+1,-$w-2),last}
