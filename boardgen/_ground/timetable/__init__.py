"""Who does what and when, from a swept yard to the last coat.

The timetable is a row of passes, each one coat of one layer, in which the crew backs out band by band. So there is
always dry ground to kneel on. Batches, purchases, days and labour all come from its steps, so they cannot disagree.
"""
