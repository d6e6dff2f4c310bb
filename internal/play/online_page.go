package play

import (
	"context"
	"fmt"
	"strings"

	"checkers/internal/game"
	"checkers/internal/online"
	"checkers/internal/pdn"
	"checkers/internal/rules"
	"checkers/internal/view"

	qr "github.com/piglig/go-qr"
)

// maxLink holds the longest host name with a game's id and a seat's secret.
const maxLink = 512

func init() {
	// Online games have no hints, so that lane is free.
	register("online-qr", LaneHint, (*Service).drawLink)
}

// AsksOnline reports whether an address's vs asks for a new online game.
func AsksOnline(vs string) bool { return strings.EqualFold(vs, vsOnline) }

// NewOnline returns the screen that creates a game for an address's side and
// fen. If they cannot be played, it returns a *Refusal.
func NewOnline(side, fen string) (view.Online, error) {
	start, err := parseStart("", side, fen)
	if err == nil && start.FEN != "" {
		err = badAddress("an online game begins from the opening position")
	}
	status := view.Status{Title: "Making your link…", Tone: view.Calm}
	return view.Online{Side: strings.ToLower(side), Table: emptyTable(status)}, err
}

// Online returns the screen for a game's link, if any game could have that
// id. It reads nothing from the store: the page's watch fills it in.
func Online(id string) (screen view.Online, possible bool) {
	if !online.ValidID(id) {
		return view.Online{}, false
	}
	return view.Online{ID: id, Table: emptyTable(view.Status{Title: "Opening the game…", Tone: view.Calm})}, true
}

// OnlinePDN writes a finished online game.
func (s *Service) OnlinePDN(ctx context.Context, id string) ([]byte, error) {
	g, err := s.online.Get(ctx, id)
	if err != nil {
		return nil, onlineRefusal(err)
	}
	if !g.Outcome.Over() {
		return nil, Refuse(CodeNotNow, "The game can be saved as PDN once it is over.")
	}
	return pdn.Marshal(g.History().Tree(game.Tags{
		{Name: "Event", Value: "Online game"},
		{Name: "Date", Value: g.Created.UTC().Format("2006.01.02")},
		{Name: "Black", Value: rules.Dark.String()},
		{Name: "White", Value: rules.Light.String()},
		{Name: "Result", Value: pdn.Result(g.Outcome.Result)},
	}))
}

type linkRequest struct {
	Link string `json:"link"`
}

// linkCode is a QR code: an SVG path of its dark modules, Size to a side.
type linkCode struct {
	Size int    `json:"size"`
	Path string `json:"path"`
}

// drawLink takes the link from the page, which alone knows the address that it was opened at.
func (*Service) drawLink(_ context.Context, caller Caller, request linkRequest) error {
	if request.Link == "" || len(request.Link) > maxLink {
		return Refuse(CodeBadRequest, "A link has 1 to %d bytes.", maxLink)
	}
	code, err := qr.EncodeBinary([]byte(request.Link), qr.Low)
	if err != nil {
		return err
	}
	var path strings.Builder
	for y := range code.Size() {
		for x := range code.Size() {
			if code.Module(x, y) {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	return caller.Send(Reply{State: linkCode{code.Size(), path.String()}})
}
