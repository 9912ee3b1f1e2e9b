# Bitwise operators on the whole flat text give every cell a byte of legal exits;
# a flood then follows those bytes.
use strict;
use warnings;

my $text = do { local $/; <STDIN> };
my $stride = index($text, "\n") + 1;
my $size = length $text;

(my $open = $text) =~ tr/.$@/\0/c;
$open =~ tr/\0/\xff/c;
(my $monsters = $text) =~ tr/a-zA-Z*&/\0/c;
$monsters =~ tr/\0/\xff/c;

# The plane as seen from $by bytes further on.
sub shifted {
    my ($plane, $by) = @_;
    my $margin = "\0" x ($stride + 1);
    return substr($margin . $plane . $margin, length($margin) + $by, $size);
}

my ($n, $s, $w, $e) = (-$stride, $stride, -1, 1);
# Each step, followed by the places from which a monster senses both its ends.
my @steps = (
    [$n, $w, $e, $n + $w, $n + $e],
    [$s, $w, $e, $s + $w, $s + $e],
    [$w, $n, $s, $n + $w, $s + $w],
    [$e, $n, $s, $n + $e, $s + $e],
    [$n + $w, $n, $w],
    [$n + $e, $n, $e],
    [$s + $w, $s, $w],
    [$s + $e, $s, $e],
);

my $exits = "\0" x $size;
for my $bit (0 .. 7) {
    my ($step, @posts) = @{ $steps[$bit] };
    my $legal = $open & shifted($open, $step);
    $legal &= ~shifted($monsters, $_) for @posts;
    $exits |= $legal & (chr(1 << $bit) x $size);
}

my @moves;
for my $byte (0 .. 255) {
    $moves[$byte] = [map { $steps[$_][0] } grep { $byte >> $_ & 1 } 0 .. 7];
}

my $start = index($text, '@');
my @seen;
$#seen = $size;
$seen[$start] = 1;
my @todo = ($start);
my $gold = 0;
while (defined(my $cell = pop @todo)) {
    $gold++ if substr($text, $cell, 1) eq '$';
    $seen[$cell + $_]++ or push @todo, $cell + $_ for @{ $moves[vec($exits, $cell, 8)] };
}
print "$gold\n";
