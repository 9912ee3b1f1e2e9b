use strict;
# Pad the picture, cut it into bands of two rows and rewrite each band.
my %brick = ('....' => '.', '0000' => 1, '..00' => 2, '00..' => 3,
             '.000' => 4, '0.00' => 5, '00.0' => 6, '000.' => 7);
chomp(my @in = <STDIN>);
my %seen;

sub band {
    my ($up, $down) = @_;
    my @u = unpack '(a2)*', $up;
    my @d = unpack '(a2)*', $down;
    for my $i (0 .. $#u) {
        my $digit = $brick{$u[$i] . $d[$i]} or return [];
        s/0/$digit/g for $u[$i], $d[$i];
    }
    return [join('', @u), join('', @d)];
}

for my $dx (0, 1) {
    TRY: for my $dy (0, 1) {
        my @g = map { '.' x $dx . $_ } @in;
        if (length($g[0]) % 2) { $_ .= '.' for @g }
        my $blank = '.' x length $g[0];
        unshift @g, $blank if $dy;
        push @g, $blank if @g % 2;
        my @out;
        while (my ($up, $down) = splice @g, 0, 2) {
            my $done = $seen{"$up/$down"} ||= band($up, $down);
            next TRY unless @$done;
            push @out, @$done;
        }
        print "$_\n" for @out;
        exit 0;
    }
}
