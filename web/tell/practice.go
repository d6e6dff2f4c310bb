package tell

import (
	"context"
	"slices"

	"checkers/internal/coach"
	"checkers/internal/motif"
	"checkers/internal/words"
)

// A Practice is the one thing to work on, and a link to where that is done.
type Practice struct {
	Topic coach.Topic `json:"topic"`
	Text  string      `json:"text"`
	Link  string      `json:"link"`
	Href  string      `json:"href"`
}

func practice(ctx context.Context, topic coach.Topic) *Practice {
	if m := motif.Motif(topic); slices.Contains(motif.All, m) {
		return &Practice{topic, MotifMeaning(m).In(ctx), LessonOn(ctx, m).Link, LessonPath(m)}
	}
	p := &Practice{topic, words.Say(ctx, "coach.practise."+string(topic)), words.Say(ctx, "coach.to-puzzles"), "/puzzles?theme=" + string(topic)}
	switch topic {
	case "":
		return nil
	case coach.Shots, coach.Endings:
	case coach.Sharpness:
		p.Href = "/puzzles?theme=" + string(coach.Shots)
	default:
		p.Link, p.Href = words.Say(ctx, "coach.to-lesson"), "/learn#"+string(topic)
	}
	return p
}
