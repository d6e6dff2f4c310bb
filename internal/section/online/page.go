package online

import (
	"context"
	"fmt"
	"strings"

	"checkers/internal/app"
	"checkers/internal/match"
	"checkers/internal/online"
	"checkers/internal/pdn"
	"checkers/internal/words"
	view "checkers/web/online"
	"checkers/web/ui"

	qr "github.com/piglig/go-qr"
)

// maxLink holds the longest host name with a game's id and a seat's secret.
const maxLink = 512

// newGamePage only sends the screen that creates the game, so a link's preview creates none.
func newGamePage(visit app.Visit) (ui.Screen, error) {
	start, err := match.ParseStart(visit.Query)
	switch {
	case start.Vs != match.Online:
		err = app.ErrNoPage
	case start.FEN != "":
		err = app.Refuse(app.BadRequest, "address.online-position")
	}
	table := emptyTable(ui.Status{Title: words.Of("online.making"), Tone: ui.Calm})
	return view.Screen(table, "", strings.ToLower(visit.Query.Get("side"))), err
}

// gamePage reads nothing from the store: the page's watch fills it in.
func gamePage(visit app.Visit) (ui.Screen, error) {
	if !online.ValidID(visit.ID) {
		return ui.Screen{}, app.ErrNoPage
	}
	return view.Screen(emptyTable(ui.Status{Title: words.Of("online.opening"), Tone: ui.Calm}), visit.ID, ""), nil
}

// download writes a finished game.
func (s section) download(ctx context.Context, visit app.Visit) ([]byte, error) {
	g, err := s.games.Get(ctx, visit.ID)
	if err != nil {
		return nil, refusal(err)
	}
	if !g.Outcome.Over() {
		return nil, app.Refuse(app.NotNow, "online.pdn-later")
	}
	return pdn.Marshal(match.Record{Vs: match.Online, Moves: g.Moves}.Tree(g.Created.UTC().Format("2006.01.02"), g.Outcome.Result))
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
func drawLink(_ context.Context, caller app.Caller, request linkRequest) error {
	if request.Link == "" || len(request.Link) > maxLink {
		return app.Refuse(app.BadRequest, "online.link-length", maxLink)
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
	return caller.Send(app.Reply{State: linkCode{code.Size(), path.String()}})
}
