# Runs in the user's Perl: loads FILE, and calls its function once for each line of input.

# This comes first, so that the user's code is compiled with none of the strictness or the variables below.
sub GridassayHost::evaluate { eval shift }

package GridassayHost;
use strict;
use B ();
use IO::Handle ();
use JSON::PP ();

my ($path, $name, $marker) = splice @ARGV;
my $json = JSON::PP->new->ascii;

# The function gets an empty stdin, so that it cannot swallow a request.
open my $requests, '<&', \*STDIN or die $!;
open my $replies, '>&', \*STDOUT or die $!;
open STDIN, '<', $^O eq 'MSWin32' ? 'nul' : '/dev/null' or die $!;

sub reply {
    local ($,, $\);
    STDOUT->flush;
    print $replies $marker, $json->encode({@_}), "\n";
    $replies->flush;
}

# The value as JSON can hold it. What is no number, text or grid becomes words, and so a wrong answer.
sub plain {
    my ($value, $depth) = @_;
    return [map { plain($_, $depth + 1) } @$value] if ref $value eq 'ARRAY' && $depth <= 3;
    return '<' . ref($value) . '>' if ref $value;
    return !defined $value ? undef : $value =~ /\A(0|[1-9]\d?)\z/ && ($depth > 1 || !$value) ? 0 + $value : "$value";
}

# The file's own subs, and the variables that hold one, by name.
sub functions {
    no strict 'refs';
    my %all = map { $_ => defined &{"main::$_"} ? \&{"main::$_"} : ${"main::$_"} } grep { /^[a-z]\w*$/i } keys %main::;
    return map { $_ => $all{$_} } grep { ref $all{$_} eq 'CODE' && B::svref_2object($all{$_})->FILE eq $path } keys %all;
}

sub load {
    open my $file, '<', $path or die "$!\n";
    my $source = do { local $/; <$file> } =~ s/^\xEF\xBB\xBF//r;
    my $say = $source =~ /\bsub\s+say\b/ ? '' : 'use feature "say";';
    my $last = evaluate(qq{package main; $say\n#line 1 "$path"\n$source});
    my $error = $@;
    my %own = functions();
    # A file that is a program too finds no input, but has defined its function by then.
    die $error if $error && !(%own && $source =~ /STDIN|ARGV|<>/);
    return $own{$name} // die "the file defines no function named $name\n" if length $name;
    return $last if ref $last eq 'CODE' && !grep { $_ == $last } values %own;
    return (values %own)[0] if keys %own == 1;
    die 'the file defines ', %own ? join(', ', sort keys %own) . '; choose one with FILE:NAME' : 'no function', "\n";
}

my $solve = eval { load() };
reply($solve ? () : (error => "$@"));
while ($solve and my $line = do { local $/ = "\n"; <$requests> }) {
    my @values = $solve;
    my $returned = eval { for my $arguments (@{ $json->decode($line) }) { @values = $values[0]->(@$arguments) } 1 };
    reply($returned ? (value => plain(@values > 1 ? \@values : $values[0], 0)) : (error => "$@" =~ s/, <\$requests> \w+ \d+//r));
}
