package learn

// Tips teaches strategy for beginners.
var Tips = []Lesson{
	{
		ID:    "back-row",
		FEN:   "B:W10,11,28:B2,3,13",
		Lines: [][]string{{"13-17"}},
	},
	{
		ID:    "centre",
		FEN:   "B:W25,27:B9,16",
		Lines: [][]string{{"16-19"}},
	},
	{
		ID:    "groups",
		FEN:   "B:W20,24:B7,15",
		Lines: [][]string{{"7-11"}},
	},
	{
		ID:    "two-for-one",
		FEN:   "B:W22,24,26:B6,10,15",
		Lines: [][]string{{"15-18", "22x15", "10x19x28"}},
	},
	{
		ID:    "man-for-king",
		FEN:   "B:WK14,18:B3,6",
		Lines: [][]string{{"6-10", "14x7", "3x10"}},
	},
	{
		ID:    "double-corner",
		FEN:   "B:WK14:BK6",
		Lines: [][]string{{"6-1"}},
	},
}
