"""Tools for authors: static checks, scenario tests, simulation, the generator and the format reference."""
