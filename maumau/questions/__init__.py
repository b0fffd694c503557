"""One model of a question, for lessons, the quiz, the exam and a class.

`model` has what all questions share, and `kinds` what each asks. A question comes from a
scenario's `ask:` (`written`), or is cut from played rounds (`generator`).
"""
