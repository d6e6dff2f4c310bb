package tell

import (
	"checkers/internal/coach"
	"checkers/internal/words"
)

// A Practice is the one thing to work on, and a link to where that is done.
type Practice struct {
	Topic coach.Topic  `json:"topic"`
	Text  words.Phrase `json:"text"`
	Link  words.Phrase `json:"link"`
	Href  string       `json:"href"`
}

func practice(topic coach.Topic) *Practice {
	p := &Practice{topic, words.Of("coach.practise." + string(topic)), words.Of("coach.to-puzzles"), "/puzzles?theme=" + string(topic)}
	switch topic {
	case "":
		return nil
	case coach.Shots, coach.Breakthroughs, coach.Endings:
	case coach.Sharpness:
		p.Href = "/puzzles?theme=" + string(coach.Shots)
	default:
		p.Link, p.Href = words.Of("coach.to-lesson"), "/learn#"+string(topic)
	}
	return p
}
