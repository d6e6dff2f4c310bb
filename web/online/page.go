package online

import (
	"cmp"
	"context"
	"net/url"
	"strings"

	"checkers/internal/game"
	"checkers/internal/match"
	"checkers/internal/online"
	"checkers/internal/pdn"
	"checkers/internal/rules"
	"checkers/internal/words"
	"checkers/web/app"
	"checkers/web/ui"
)

// anyone is the opponent in the address that looks for a stranger.
const anyone = "anyone"

// maxLink holds the longest host name with a game's id and a seat's secret.
const maxLink = 512

// pages draws the section's pages, none of which needs the store.
type pages struct {
	anyone bool // strangers are paired
}

func (p pages) list() []app.Page {
	return []app.Page{{Path: "/", Render: p.newGame}, {Path: "/g/{id}", Render: p.game}}
}

// newGame only sends the screen that creates the game, so a link's preview creates none.
func (p pages) newGame(visit app.Visit) (screen ui.Screen, err error) {
	page := Page{Anyone: p.anyone}
	switch strings.ToLower(visit.Query.Get("vs")) {
	case match.Online:
		page.Table = emptyTable(ui.Status{Title: words.Of("online.making"), Tone: ui.Calm})
		page.Asked, err = invitationOf(visit.Query)
	case anyone:
		status := ui.Status{Title: words.Of("js.online.seeking"), Tone: ui.Calm}
		v, unknown := rules.ParseVariant(visit.Query.Get("rules"))
		if unknown != nil {
			return screen, app.Refuse(app.BadRequest, "address.position", unknown)
		}
		page.Asked.Rules = v.Word()
		page.Table = ui.TableOf(game.NewUnder(v, v.Start()), v.First, status.Title, ui.BySide(), status).Still()
		if page.Seeks = true; !page.Anyone {
			err = errNoAnyone
		}
	default:
		err = app.ErrNoPage
	}
	return Screen(page), err
}

// invitationOf reads the game that an address asks for. Its error is an *app.Refusal.
func invitationOf(query url.Values) (online.Invitation, error) {
	start, err := match.ParseStart(query)
	asked := online.Invitation{
		Side: online.Choice(strings.ToLower(query.Get("side"))), Rules: start.Rules, Clock: start.Clock, FEN: start.FEN, Ballot: query.Has("ballot"),
	}
	return asked, cmp.Or(app.Because(app.BadRequest, err), refusal(asked.Check()))
}

// game sends an empty table, which the page's watch fills in.
func (p pages) game(visit app.Visit) (ui.Screen, error) {
	if !online.ValidID(visit.ID) {
		return ui.Screen{}, app.ErrNoPage
	}
	table := emptyTable(ui.Status{Title: words.Of("online.opening"), Tone: ui.Calm})
	return Screen(Page{Table: table, ID: visit.ID, Anyone: p.anyone}), nil
}

// download writes a finished game.
func (s section) download(ctx context.Context, visit app.Visit) ([]byte, error) {
	g, err := s.games.Get(ctx, visit.ID)
	if err != nil {
		return nil, refusal(err)
	}
	if !g.Over() {
		return nil, app.Refuse(app.NotNow, "online.pdn-later")
	}
	record := match.Record{Vs: match.Online, Rules: g.Rules, FEN: g.FEN, Moves: g.Moves, Given: g.Given, Names: g.Names[:], Clock: g.Clock, Times: g.Times, End: &g.Outcome}
	return pdn.Marshal(record.Tree(g.Created.UTC().Format("2006.01.02"), g.Outcome.Result))
}

type linkRequest struct {
	Link string `json:"link"`
}

// drawLink takes the link from the page, which alone knows the address that it was opened at.
func drawLink(_ context.Context, caller app.Caller, request linkRequest) error {
	if request.Link == "" || len(request.Link) > maxLink {
		return app.Refuse(app.BadRequest, "online.link-length", maxLink)
	}
	code, err := ui.QRCodeOf(request.Link)
	if err != nil {
		return err
	}
	return caller.Send(app.Reply{State: code})
}
