use strict;
use warnings;
# Whole-map string masks say where each direction is watched; then spread in waves.
chomp(my @rows = <STDIN>);
my $s = length($rows[0]) + 1;
my $pad = '#' x (2 * $s + 2);
my $map = $pad . join('#', @rows) . $pad;
(my $mon = $map) =~ tr/a-zA-Z*&/\0/c;
$mon =~ tr/\0/1/c;
my @dirs = ([-1,-1], [-1,0], [-1,1], [0,-1], [0,1], [1,-1], [1,0], [1,1]);
my @moves;
for my $d (@dirs) {
    my $mask = "\0" x length $map;
    for my $m (@dirs) {
        next if abs($m->[0] - $d->[0]) > 1 || abs($m->[1] - $d->[1]) > 1;
        my $o = $m->[0] * $s + $m->[1];
        $mask |= $o >= 0 ? substr($mon, $o) : ("\0" x -$o) . $mon;
    }
    push @moves, [$d->[0] * $s + $d->[1], $mask];
}
my $before = $map =~ tr/$//;
(my $free = $map) =~ tr/.$ /\0/c;
my @wave = (index $map, '@');
while (@wave) {
    my @next;
    for my $mv (@moves) {
        my $o = $mv->[0];
        for my $p (@wave) {
            next if !vec($free, $p + $o, 8) || vec($mv->[1], $p, 8);
            vec($free, $p + $o, 8) = 0;
            push @next, $p + $o;
        }
    }
    @wave = @next;
}
print $before - ($free =~ tr/$//), "\n";
