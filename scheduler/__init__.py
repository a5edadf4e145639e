"""When things happen: the calendar, the clock and the tick."""
