library(ggplot2)
base <- ggplot(a, aes(x, y))
name <- "w"
layer_data(base + geom_point()) #> * from a$x a$y
layer_data(base + geom_point(aes(colour = g, size = log(w))) + theme_bw() + labs(x = "a")) #> * from a$g a$w a$x a$y
layer_data(base + geom_point() + facet_wrap(~h)) #> * from a$h a$x a$y
layer_data(base + geom_point() + facet_grid(vars(g), vars(h))) #> * from a$g a$h a$x a$y
layer_data(base + geom_point() + facet_grid(. ~ g)) #> * from a$g a$x a$y
layer_data(base + geom_point() + facet_wrap("g")) #> * from a$g a$x a$y
layer_data(ggplot(a, aes(.data[[name]], .data$id)) + list(geom_line(), NULL)) #> * from a$id a$w
layer_data(ggplot(a, aes(!!sym(name), id)) + geom_line()) #> * from a$id a$w
layer_data(ggplot(a, aes(get(name), id)) + geom_line()) #> * from a$id a$w
layer_data(ggplot(a, aes_string("w", "x + 1")) + geom_line()) #> * from a$w a$x
layer_data(ggplot() + geom_point(aes(key, z), b)) #> * from b$key b$z
layer_data(ggplot(b, aes(key, a$y[1:18])) + geom_point())
layer_data(base + geom_point(data = function(d) d[d$w > 0.5, ]))
layer_data(base + geom_point() + aes(y = w))
layer_data(base %+% transform(a, y = w) + geom_point())
boxplot(x ~ g, data = a, subset = w > 0.2, plot = FALSE) #> * from a$g a$w a$x
broom::augment(lm(y ~ x, a), newdata = b)
