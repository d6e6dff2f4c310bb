package learn

// Tips teaches strategy for beginners.
var Tips = []Lesson{
	{
		ID:    "back-row",
		Title: "Keep the back row",
		Text: "Your opponent cannot make a king on a square that you hold. " +
			"Leave your back-row men at home for as long as you have other useful moves.",
		FEN:   "B:W10,11,28:B2,3,13",
		Task:  "Two Light men are at your gate. Keep it shut.",
		Lines: [][]string{{"13-17"}},
		Found: "Both Light men are stuck while your guards stay, and your free man runs for a king.",
		Miss:  "A guard has left its post, and Light gets through.",
	},
	{
		ID:    "centre",
		Title: "Go for the centre",
		Text:  "A man in the centre has two ways forward and stands in the enemy's way. A man on the edge has one, and stops little.",
		FEN:   "B:W25,27:B9,16",
		Task:  "Find the step into the centre that holds up Light's man on 27.",
		Lines: [][]string{{"16-19"}},
		Found: "From there your man covers both squares in front of 27. Light runs out of safe moves.",
		Miss:  "That lets the man on 27 out. Which square watches both of its steps?",
	},
	{
		ID:    "groups",
		Title: "Advance in groups",
		Text:  "A man that runs ahead alone is easily passed or trapped. Men side by side cover each other, and more squares.",
		FEN:   "B:W20,24:B7,15",
		Task:  "Bring your men together, so that Light has no safe move.",
		Lines: [][]string{{"7-11"}},
		Found: "Together they cover 16 and 19. Whichever man Light moves, you take it.",
		Miss:  "Your men are still apart, and Light slips by. Bring up the one behind.",
	},
	{
		ID:    "two-for-one",
		Title: "Give one to take two",
		Text: "Jumps are compulsory for your opponent too. Offer a man, and you decide where their piece lands: " +
			"right in the path of a double jump.",
		FEN:   "B:W22,24,26:B6,10,15",
		Task:  "Give up one man and take two.",
		Lines: [][]string{{"15-18", "22x15", "10x19x28"}},
		Found: "Light had to jump, and you are a man up. This is called a shot.",
		Miss:  "That wins nothing. Offer a man so that Light's jump lands in front of yours on 10.",
	},
	{
		ID:    "man-for-king",
		Title: "Trade a man for a king",
		Text:  "A king is worth more than a man, but is jumped just as easily. One for one is a good trade when theirs is the king.",
		FEN:   "B:WK14,18:B3,6",
		Task:  "Give up a man to take the king.",
		Lines: [][]string{{"6-10", "14x7", "3x10"}},
		Found: "The king is gone, and Light's last man has no safe step.",
		Miss:  "The king is still free. Make it jump to a square where you can jump it.",
	},
	{
		ID:    "double-corner",
		Title: "Shelter in the double corner",
		Text: "Two corners of the board have a pair of dark squares: 1 and 5, and 28 and 32. " +
			"A king can shuttle between them, and one enemy king alone can never trap it there.",
		FEN:   "B:WK14:BK6",
		Task:  "Light's king is hunting yours. Get to safety.",
		Lines: [][]string{{"6-1"}},
		Found: "Now it can step between 1 and 5 for as long as it likes: a draw.",
		Miss:  "There your king is taken or trapped. Head for the corner with two squares.",
	},
}
