library(dplyr)
library(sf)
points <- st_as_sf(a, coords = c("x", "y"))
zones <- st_buffer(st_as_sf(select(b, key, x, z), coords = c("x", "z")), 1)
st_as_sf(a, coords = c("x", "y")) #> geometry from a$x a$y; w from a$w
st_buffer(points, 1) #> geometry from a$x a$y
st_drop_geometry(select(points, w)) #> * from a$w
summarise(group_by(points, g), s = sum(w)) #> geometry from a$g a$x a$y
st_filter(points, zones)
st_join(points, zones) #> key from a$x a$y b$key b$x b$z
st_intersection(select(points, w), zones)
st_coordinates(points) #> * from a$x a$y
rstatix::get_summary_stats(group_by(a, g), x)
