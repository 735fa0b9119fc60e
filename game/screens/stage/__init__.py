"""The Play's The Thing: the casting table and the stage."""
