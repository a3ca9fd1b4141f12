d <- cars
