# The style that every figure shares. It is applied afresh before each one.

# 15 px text on 520 px stays readable on a phone, and white keeps it readable on a dark page.
set terminal svg size 520,380 font "Helvetica,15" background "white" rounded
set encoding utf8

# Okabe and Ito's colours, which readers with any common colour blindness can tell apart.
black = 0x222222
grey = 0x8a8f98
blue = 0x0072b2
vermilion = 0xd55e00
green = 0x009e73
orange = 0xe69f00
purple = 0xcc79a7
sky = 0x56b4e9
faint(colour) = colour + 0xa0000000

set border 3 linecolor rgb "#555555"
set tics nomirror out scale 0.5,0.25 textcolor rgb "#333333"
set xtics offset 0,0.2
set ytics offset 0.4,0
set xlabel offset 0,0.5
set ylabel offset 1,0
set rmargin 2.5
set grid linetype 1 linecolor rgb "#e8e8e8" back
set key tmargin left horizontal Left reverse samplen 1.4
set clip two

# Maps run from pale (low) to blue (high), and stay light enough to draw on.
set palette defined (0 "#fffbd6", 1 "#d9efc4", 2 "#a3d8c8", 3 "#7bb8d6", 4 "#7f94cc")
set style line 100 linecolor rgb "#80335577" linewidth 0.7
