package server

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"

	"checkers/static"

	"github.com/andybalholm/brotli"
	"github.com/go-chi/chi/v5"
)

// contentTypes is fixed here because the mime package asks the operating
// system, and some Windows machines call JavaScript plain text.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".webmanifest": "application/manifest+json",
}

// An encoding is one compressed form of a file, made when first asked for.
type encoding struct {
	name    string
	content func() []byte
}

// encodings lists each file's compressed forms, smallest first.
var encodings = sync.OnceValue(func() map[string][]encoding {
	all := map[string][]encoding{}
	for name, content := range static.Files() {
		if path.Ext(name) == ".png" {
			continue
		}
		all[name] = []encoding{
			{"br", compressOnce(content, func(w io.Writer) io.WriteCloser {
				return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: 10, LGWin: 16})
			})},
			{"gzip", compressOnce(content, func(w io.Writer) io.WriteCloser {
				writer, _ := gzip.NewWriterLevel(w, gzip.BestCompression) // only a bad level fails
				return writer
			})},
		}
	}
	return all
})

func compressOnce(content []byte, open func(io.Writer) io.WriteCloser) func() []byte {
	return sync.OnceValue(func() []byte {
		var packed bytes.Buffer
		writer := open(&packed)
		_, _ = writer.Write(content) // a bytes.Buffer takes everything
		_ = writer.Close()
		return packed.Bytes()
	})
}

func (s *Server) serveStatic(w http.ResponseWriter, r *http.Request) {
	name := chi.URLParam(r, "*")
	content, found := static.Files()[name]
	if !found {
		s.notFound(w, r)
		return
	}
	header := w.Header()
	// A file has no use for the headers that guard a page, and there are many files.
	for _, guard := range []string{"Content-Security-Policy", "X-Frame-Options", "Referrer-Policy", "Permissions-Policy"} {
		header.Del(guard)
	}
	header.Set("Content-Type", contentTypes[path.Ext(name)])
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "public, max-age=31536000, immutable")
	if chi.URLParam(r, "hash") != static.Hash() {
		// The page is from another build, in mid-upgrade. It gets what we have,
		// but must not keep that under the other build's name.
		header.Set("Cache-Control", "no-store")
	}
	for _, encoding := range encodings()[name] {
		if accepts(r, encoding.name) {
			header.Set("Content-Encoding", encoding.name)
			content = encoding.content()
			break
		}
	}
	header.Set("Content-Length", strconv.Itoa(len(content)))
	_, _ = w.Write(content) // a failure means that the browser has left
}

func accepts(r *http.Request, encoding string) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, weight, weighted := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if name == encoding {
			return !weighted || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}
