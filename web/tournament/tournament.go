// Package tournament is the section in which a club runs one. Its pages arrive empty, and a watch sends their parts as HTML.
package tournament

import (
	"context"
	"errors"
	"slices"

	"checkers/internal/fair"
	"checkers/internal/online"
	"checkers/internal/tournament"
	"checkers/internal/words"
	"checkers/web/app"
	"checkers/web/ui"

	"golang.org/x/sync/errgroup"
)

// maxFollowed bounds the tournaments that one page keeps track of.
const maxFollowed = 10

// A View is one of a tournament's pages, by the end of its path.
type View string

// The views.
const (
	Desk      View = ""        // the round, the standings and whatever the visitor can do
	Table     View = "/table"  // the cross-table and every round
	Projector View = "/boards" // every board of the round
)

type section struct{ store *online.Service }

// New returns the section, whose tournaments are kept in store.
func New(store *online.Service) app.Section {
	s, section := section{store}, Waiting()
	section.Downloads = []app.Download{
		{Path: "/t/{id}/csv", Name: "standings.csv", Write: s.downloadCSV},
		{Path: "/t/{id}/pdn", Name: "tournament.pdn", Write: s.downloadPDN},
	}
	section.Requests = []app.Handler{
		app.Handle("tournament-create", app.LanePlay, s.create).Waits(),
		app.Handle("tournament-send", app.LanePlay, s.send).Waits(),
		app.Handle("tournament-watch", "online", s.watch).Waits(),
		app.Handle("tournament-follow", "tournaments", s.follow).Waits(),
	}
	return section
}

// Waiting returns the section for where there is no store: only its pages, which then wait for a server.
func Waiting() app.Section {
	pages := []app.Page{app.Fixed("/tournament", newScreen())}
	for _, view := range []View{Desk, Table, Projector} {
		pages = append(pages, app.Page{Path: "/t/{id}" + string(view), Render: func(visit app.Visit) (ui.Screen, error) {
			if !online.ValidID(visit.ID) {
				return ui.Screen{}, app.ErrNoPage
			}
			return screen(visit.ID, view), nil
		}})
	}
	return app.Section{Pages: pages}
}

// A visitor names a tournament, and whatever secrets of it their browser has.
type visitor struct {
	ID     string        `json:"id"`
	Key    online.Secret `json:"key"`
	Secret online.Secret `json:"secret"`
}

type createRequest struct {
	Key online.Secret `json:"key"`
	tournament.Terms
}

func (s section) create(ctx context.Context, caller app.Caller, request createRequest) error {
	t, err := s.store.CreateTournament(ctx, request.Key, request.Terms, caller.Ticket.Address)
	if err != nil {
		return refusal(err)
	}
	return caller.Send(app.Reply{ID: t.ID, State: sightOf(t, visitor{Key: request.Key}).state(ctx)})
}

func (s section) send(ctx context.Context, caller app.Caller, order online.Order) error {
	t, err := s.store.Direct(ctx, order, caller.Ticket.Address)
	if err != nil {
		return refusal(err)
	}
	return caller.Send(app.Reply{ID: t.ID, State: sightOf(t, visitor{Key: order.Key, Secret: order.Secret}).state(ctx)})
}

type watchRequest struct {
	visitor
	View View `json:"view"`
}

// watch sends a page's parts now and at each change, until the request is replaced.
func (s section) watch(ctx context.Context, caller app.Caller, request watchRequest) error {
	if !online.ValidID(request.ID) {
		return refusal(online.ErrGone)
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var shown sight
	boards, updates := newBoards(s.store), s.store.WatchTournament(ctx, request.ID)
	for {
		var reply app.Reply
		var err error
		select {
		case update, open := <-updates:
			if !open {
				return fair.ErrBusy // The store has closed, so the page must ask again.
			}
			if reply.State = stateOf(ctx, request.visitor, update); update.Err != nil {
				break
			}
			if shown = sightOf(update.Tournament, request.visitor); request.View == Projector {
				boards.follow(ctx, shown)
			}
			reply.HTML, err = ui.HTML(ctx, parts(shown, request.View, boards))
		case moved := <-boards.moved:
			board := boards.take(moved)
			if board == 0 {
				continue
			}
			reply.HTML, err = ui.HTML(ctx, boardTile(boards.tile(shown, board)))
		}
		if reply.ID, reply.More = request.ID, true; err == nil {
			err = caller.Send(reply)
		}
		if err != nil {
			return err
		}
	}
}

type followRequest struct {
	Entries []visitor `json:"entries"`
}

// follow tells a player's page, wherever on the site it is, of each game that they are to play.
func (s section) follow(ctx context.Context, caller app.Caller, request followRequest) error {
	if len(request.Entries) > maxFollowed {
		return app.Refuse(app.BadRequest, "tournament.too-many-followed", maxFollowed)
	}
	request.Entries = slices.DeleteFunc(request.Entries, func(v visitor) bool { return !online.ValidID(v.ID) })
	if len(request.Entries) == 0 {
		return caller.Send(app.Reply{})
	}
	group, ctx := errgroup.WithContext(ctx)
	for _, v := range request.Entries {
		group.Go(func() error {
			var last State
			for update := range s.store.WatchTournament(ctx, v.ID) {
				// Most results are nothing to this player.
				if state := stateOf(ctx, v, update); state != last {
					last = state
					if err := caller.Send(app.Reply{ID: v.ID, More: true, State: state}); err != nil {
						return err
					}
				}
			}
			return fair.ErrBusy
		})
	}
	return group.Wait()
}

// refusals tells each of the store's errors to a visitor. The first match counts.
var refusals = []struct {
	cause   error
	refusal *app.Refusal
}{
	{online.ErrUnavailable, app.Refuse(app.Unavailable, "online.outage")},
	{online.ErrGone, app.Refuse(app.Gone, "tournament.gone")},
	{online.ErrNotOrganiser, app.Refuse(app.NoSeat, "tournament.not-organiser")},
	{online.ErrBadSecret, app.Refuse(app.BadRequest, "online.secret")},
	{online.ErrFull, app.Refuse(app.Limit, "online.full")},
	{online.ErrNewerFormat, app.Refuse(app.BadRecord, "online.newer")},
	{online.ErrDamaged, app.Refuse(app.BadRecord, "online.damaged")},
}

// refusal turns an error of the store into a *app.Refusal, if it is one that a visitor can meet.
func refusal(err error) error {
	for _, known := range refusals {
		if errors.Is(err, known.cause) {
			return known.refusal
		}
	}
	switch refused, reasoned := errors.AsType[*online.Refusal](err); {
	case !reasoned:
		return err
	case errors.Is(err, online.ErrTournament):
		return &app.Refusal{Code: app.NotNow, Message: words.Why(refused.Reason)}
	case errors.Is(err, online.ErrRateLimited):
		return app.Refuse(app.Limit, "online.too-many", refused.Reason)
	default:
		return app.Refuse(app.BadRequest, "online.not-allowed", refused.Reason)
	}
}
