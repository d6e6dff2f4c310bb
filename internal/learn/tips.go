package learn

// Tips teaches strategy for beginners.
var Tips = []Lesson{
	{
		ID:    "back-row",
		FEN:   "B:W10,11,28:B2,3,13",
		Lines: [][]string{{"13-17"}},
		Misses: []Miss{
			{"miss", []string{"2-6", "10x1"}},
			{"miss", []string{"2-7", "11x2"}},
			{"miss", []string{"3-7", "10x3"}},
			{"miss", []string{"3-8", "11x4"}},
		},
	},
	{
		ID:    "centre",
		FEN:   "B:W25,27:B9,16",
		Lines: [][]string{{"16-19"}},
		Misses: []Miss{
			{"miss", []string{"9-13", "27-23"}},
			{"miss", []string{"9-14", "27-23"}},
			{"miss", []string{"16-20", "27-23"}},
		},
	},
	{
		ID:    "groups",
		FEN:   "B:W20,24:B7,15",
		Lines: [][]string{{"7-11"}},
		Misses: []Miss{
			{"uncovered", []string{"7-10", "20-16"}},
			{"apart", []string{"15-18", "24-19"}},
			{"alone", []string{"15-19", "24x15"}},
		},
	},
	{
		ID:    "two-for-one",
		FEN:   "B:W22,24,26:B6,10,15",
		Lines: [][]string{{"15-18", "22x15", "10x19x28"}},
		Misses: []Miss{
			{"no-offer", []string{"6-9", "26-23"}},
			{"no-offer", []string{"10-14", "26-23"}},
			{"trade", []string{"15-19", "24x15", "10x19"}},
		},
	},
	{
		ID:    "man-for-king",
		FEN:   "B:WK14,18:B3,6",
		Lines: [][]string{{"6-10", "14x7", "3x10"}},
		Misses: []Miss{
			{"free", []string{"3-7", "18-15"}},
			{"free", []string{"3-8", "18-15"}},
			{"wasted", []string{"6-9", "14x5"}},
		},
	},
	{
		ID:    "double-corner",
		FEN:   "B:WK14:BK6",
		Lines: [][]string{{"6-1"}},
		Misses: []Miss{
			{"trapped", []string{"6-2", "14-10", "2-6", "10x1"}},
			{"taken", []string{"6-9", "14x5"}},
			{"taken", []string{"6-10", "14x7"}},
		},
	},
}
