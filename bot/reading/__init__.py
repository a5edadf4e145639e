"""Reading what people type, in English and Russian.

Every reader is pure, and raises only `Invalid` or `Ambiguous`; their messages are in `reading.ftl`.
Patterns are written for the single spaces that `text.tidy` leaves, and look a bounded way ahead, so that
reading takes time in proportion to the text.
"""
