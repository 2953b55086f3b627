chart-more = … and { $count } more
chart-says-chosen-row = Highlighted: { $cells }.
chart-spread = lowest to highest
chart-true = true
chart-predicted = predicted
chart-weak = weak
chart-inputs = inputs
chart-units = units
chart-weight-images = Each unit's weights by pixel
chart-weight-images-deeper = Only the first layer sees the pixels, so only its weights make a picture.
chart-largest-weights = These are the { $drawn } largest of { $all } weights.
chart-pad-seen = As 8×8:

## Charts told in words.

chart-says-axes = Across: { $across }. Up: { $up }.
chart-says-axis = { $name } from { $from } to { $to }
chart-says-regions = Share of the map, by region: { $shares }.
chart-says-corners = Top left: { $a }. Top right: { $b }. Bottom left: { $c }. Bottom right: { $d }. Middle: { $middle }.
chart-says-class = class { $name }
chart-says-rule = An upright line at { $place } says: { $name }.
chart-says-low = low
chart-says-high = high
chart-says-reference = A dashed line shows: { $name }.
chart-says-mark = Marked at { $place }: { $name }.
chart-says-point = A point is marked at { $place }.
chart-says-cloud = { $name }: { $count } points around { $centre }.
chart-says-points = { $name }: at { $points }.
chart-says-line = Line
chart-says-curve = { $name }: starts at { $first } and ends at { $last }; lowest at { $lowest }, highest at { $highest }.
chart-says-band = The spread is widest at { $x }, from { $low } to { $high }.
chart-says-confusion = Class { $class }, { $count } in all: { $taken }.
chart-says-taken = { $amount } predicted as { $class }
chart-says-pictures = Pictures of { $width } by { $height } pixels, { $count } in all: { $captions }.
chart-says-pad = A pad of 32 by 32 pixels, { $inked } of them inked. The pen is at column { $x }, row { $y }.
chart-says-network = Units in each layer, from the inputs on: { $widths }.
chart-says-link = From { $from } to { $to }: { $label }.
chart-says-weights = The weights drawn for layer { $layer } run from { $low } to { $high }.
