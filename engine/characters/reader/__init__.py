"""Reading sheets as forums write them.

markup, tables -> lines -> labels -> phrases -> skills, scores -> a `Reading`

Each step is given the `Lexicon` of the server's rules.
"""
