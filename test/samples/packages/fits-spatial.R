=== trend surfaces and point patterns
library(MASS)
library(spatial)
plane <- surf.ls(2, topo) #> plane is model
grid <- trmat(plane, 0, 6, 0, 6, 5) #> grid is list
grid[c("x", "y")] <- expand.grid(x = grid$x, y = grid$y)
kriged <- surf.gls(2, expcov, topo, d = 0.7)
surfaces <- list(prmat(kriged, 0, 6, 0, 6, 5), semat(kriged, 0, 6, 0, 6, 5), correlogram(plane, 5), variogram(plane, 5))
shapes <- list(expcov(1:2, 1), gaucov(diag(2), 1), sphercov(1:2, 1))
pines <- ppinit("pines.dat") #> pines is list
patterns <- list(Kfn(pines, 5), Psim(9), SSI(9, 0.1), Strauss(9, 0.2, 0.7), Kenvl(5, 2, Psim(9)), Kaver(5, 2, Psim(9)))
=== simple features
library(sf)
sites <- st_as_sf(data.frame(id = 1:2, x = 1:2, y = 3:4), coords = c("x", "y")) #> sites is dataset
placed <- st_transform(st_set_crs(sites, 4326), 3857) #> placed is dataset
zones <- st_simplify(st_make_valid(st_buffer(placed, 10)))
pieces <- list(st_centroid(zones), st_join(zones, placed), st_intersection(zones, placed), st_drop_geometry(zones))
measures <- list(st_coordinates(zones), st_area(zones), st_length(zones), st_bbox(zones))
parts <- list(st_crs(zones), st_geometry(zones), st_sfc(st_point(1:2)))
outline <- st_buffer(st_geometry(placed), 1) #> outline is object
