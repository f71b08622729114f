fair-heroes-7cd28 = Héroes justos
maze-race-s-classic-35f2e = Los héroes clásicos de Carrera del laberinto, ajustados para que todos ganen más o menos igual.
