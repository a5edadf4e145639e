why-plain = it is a plain, legal move.
