=== members and methods
library(R6)
Study <- R6Class("Study",
  public = list(
    data = NULL,
    initialize = function(data, label = "none") {
      self$data <- data
      private$label <- label
    },
    fast = function() {
      self$data <- subset(self$data, speed > 10) #> steps filter
      invisible(self)
    },
    tag = function() {
      self$data$label <- private$shout()
      self
    }
  ),
  private = list(label = NULL, shout = function() toupper(private$label)),
  active = list(table = function(value) if (missing(value)) self$data else self$data <- value)
)
s <- Study$new(cars, "a") #> s is object
d <- s$fast()$tag()$data #> d is dataset(speed, dist, label)
twin <- s$clone()
alias <- s
alias$table <- women
a <- s$table #> a is dataset(height, weight)
b <- twin$data #> b is dataset(speed, dist, label)
twin$table <- trees
e <- twin[["data"]] #> e is dataset(Girth, Height, Volume)
f <- s$data #> f is dataset(height, weight)
kind <- class(s)
members <- as.list(s)
=== inheritance and set
library(R6)
Child <- R6Class("Child", inherit = Parent, public = list(rows = function() cbind(super$rows(), child = 1)))
Parent <- R6Class("Parent", public = list(rows = function() private$held), private = list(held = cars))
Last <- R6Class("Last", inherit = Child, list(rows = function() cbind(super$rows(), last = 1)))
r <- Last$new()$rows() #> r is dataset(speed, dist, child, last)
early <- Parent$new()
Parent$set("private", "held", women, overwrite = TRUE)
Parent$set("public", "count", function() nrow(self$rows()))
w <- Child$new()$rows() #> w is dataset(height, weight, child)
n <- Child$new()$count() #> n is vector
e <- early$rows() #> e is dataset(speed, dist)
yes <- inherits(Last$new(), "Parent") #> yes prints scalar-bool TRUE
format.Parent <- function(x, ...) list()
shown <- format(Last$new()) #> shown is list
=== members as variables
Bag <- R6::R6Class("Bag", portable = FALSE, public = list(x = 1, fill = function() x <<- hidden), private = list(hidden = cars))
bag <- Bag$new()
bag$fill()
x <- bag$x #> x is dataset(speed, dist)
=== objects in objects
Inner <- R6::R6Class("Inner", list(v = 1))
Outer <- R6::R6Class("Outer", list(inner = NULL, initialize = function() self$inner <- Inner$new()))
o <- Outer$new()
shallow <- o$clone()
deep <- o$clone(deep = TRUE)
o$inner$v <- cars
a <- shallow$inner$v #> a is dataset(speed, dist)
b <- deep$inner$v #> b may be vector
=== objects on branches, in loops and in unknown hands
Box <- R6::R6Class("Box", list(get = function() private$v, fill = function() private$v <- cars), list(v = 1))
Other <- R6::R6Class("Other", list(get = function() list()))
either <- if (nchar(tempdir()) > 1) Box$new() else Other$new()
e <- either$get() #> e may be vector list
first <- Box$new()
boxes <- list(first)
for (i in seq_len(nchar(tempdir()))) boxes[[i + 1]] <- Box$new()
for (box in boxes) box$fill()
f <- first$get() #> f may be dataset
second <- Box$new()
filler <- unserialize(serialize(function(b) b$fill(), NULL))
filler(second)
s <- second$get() #> s may be dataset
made <- lapply(1:2, function(i) Box$new())
made[[1]]$fill()
untouched <- made[[2]]$get() #> untouched is vector
third <- Box$new()
repeat { before <- third$get(); third$fill(); if (is.data.frame(before)) break }
=== a data.table that objects share
library(data.table)
Log <- R6::R6Class("Log", list(rows = data.table(a = 1), mark = function() self$rows[, b := 2]))
Log$new()$mark()
later <- Log$new()$rows #> later is dataset
setClass("Holder", representation(rows = "ANY"))
t <- data.table(a = 1)
holder <- new("Holder", rows = t)
t[, b := 2]
held <- holder@rows #> held is dataset(a, b)
holder@rows[, c := 3]
own <- t #> own is dataset(a, b, c)
