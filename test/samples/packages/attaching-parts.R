# R: conda
=== use attaches only the names that it is given
use("dplyr", c("filter", "mutate"))
fast <- filter(cars, speed > 20) #> fast is dataset(speed, dist); steps filter
earlier <- lag(ts(1:3), 1)
=== exclude leaves the other names in front
library(dplyr, exclude = "lag")
fast <- filter(cars, speed > 20) #> fast is dataset(speed, dist)
earlier <- lag(ts(1:3), 1)
=== a later package masks an included name
library(MASS, include.only = "select")
library(dplyr)
slim <- select(cars, speed) #> slim is dataset(speed)
