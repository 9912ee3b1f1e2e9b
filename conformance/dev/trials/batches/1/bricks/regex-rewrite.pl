# Two rows fold into one string of column codes (1 top, 2 bottom, 3 both),
# which is rewritten into brick halves and unfolded again.
use strict;
use warnings;

my %HALVES = (
    '33' => 'aa', '22' => 'bb', '11' => 'cc',
    '23' => 'dD', '32' => 'Ee', '13' => 'fF', '31' => 'Gg',
);

my @rows;
while (my $line = <STDIN>) {
    chomp $line;
    push @rows, $line;
}
my $blank = '.' x length $rows[0];

# The two output lines of a band, or the empty string if it has a misfit.
sub rewrite {
    my ($band) = @_;
    $band =~ s/(..)/$HALVES{$1} || $1/ge;
    return '' if $band =~ /[123]/;
    return ($band =~ tr/0abcdDEefFGg/.1.3.45.6677/r) . "\n"
         . ($band =~ tr/0abcdDEefFGg/.12.4455.67./r) . "\n";
}

sub fold {
    my ($top, $bottom, $dx) = @_;
    my $codes = '0' x $dx . (($top =~ tr/.0/01/r) | ($bottom =~ tr/.0/02/r));
    $codes .= '0' if length($codes) % 2;
    return $codes;
}

sub cover {
    my ($dx, $dy) = @_;
    my %known;
    my $out = '';
    for (my $y = -$dy; $y < @rows; $y += 2) {
        my $top = $y < 0 ? $blank : $rows[$y];
        my $bottom = $rows[$y + 1] // $blank;
        my $lines = $known{$top . $bottom} //= rewrite(fold($top, $bottom, $dx));
        return '' if $lines eq '';
        $out .= $lines;
    }
    return $out;
}

for my $offset (0 .. 3) {
    my $out = cover($offset & 1, $offset >> 1);
    next if $out eq '';
    print $out;
    last;
}
