// Package bundle packs the embedded modules and styles into a few small files.
// It runs esbuild once in the server's own process, so the build needs only Go
// and no packed file is committed.
package bundle

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"checkers/static"

	"github.com/evanw/esbuild/pkg/api"
)

// The page's code comes in three parts: what the play screen needs, the other screens, and what any may need later.
const (
	main    = "js/main.js"
	screens = "js/screens.js"
	extras  = "js/extras.js"
)

// oldest are the oldest browsers that the README names. Samsung Internet 21 is Chrome 110.
var oldest = []api.Engine{{Name: api.EngineIOS, Version: "16.4"}, {Name: api.EngineFirefox, Version: "119"}, {Name: api.EngineChrome, Version: "110"}}

// viewer is the code of the page that other sites frame. It is packed alone, so that it shares no file with the rest.
const viewer = "js/embed.js"

type packed struct {
	files map[string][]byte
	needs map[string][]string // the files that each must have before it can run
}

// Needs lists the modules of a page that has the given screen, or none.
func Needs(screen string) []string {
	names := []string{main}
	if screen != "" && screen != "play/screen.js" {
		names = append(names, screens)
	}
	for i := 0; i < len(names); i++ {
		for _, needed := range built().needs[names[i]] {
			if !slices.Contains(names, needed) {
				names = append(names, needed)
			}
		}
	}
	return names
}

var built = sync.OnceValue(func() packed {
	workers, _ := fs.Glob(static.Sources, "js/workers/*.js") // The patterns are sound.
	sheets, _ := fs.Glob(static.Sources, "css/*.css")
	p := pack(slices.Concat([]string{"js/boot.js", main, screens, extras}, workers, sheets)...)
	maps.Copy(p.files, pack(viewer).files)
	return p
})

func pack(names ...string) packed {
	var entries []api.EntryPoint
	for _, name := range names {
		entries = append(entries, api.EntryPoint{InputPath: "/" + name, OutputPath: strings.TrimSuffix(name, path.Ext(name))})
	}
	result := api.Build(api.BuildOptions{
		EntryPointsAdvanced: entries, Outdir: "out", ChunkNames: "js/[hash]", Metafile: true, Plugins: []api.Plugin{embedded()},
		Bundle: true, Splitting: true, Format: api.FormatESModule, Engines: oldest, Charset: api.CharsetUTF8,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	})
	var meta struct {
		Outputs map[string]struct{ Imports []struct{ Path string } }
	}
	if err := json.Unmarshal([]byte(result.Metafile), &meta); err != nil || len(result.Errors) > 0 {
		panic(fmt.Sprint("the embedded files cannot be packed: ", api.FormatMessages(result.Errors, api.FormatMessagesOptions{})))
	}
	nameOf := func(output string) string {
		output = "/" + filepath.ToSlash(output)
		return output[strings.LastIndex(output, "/out/")+len("/out/"):]
	}
	p := packed{map[string][]byte{}, map[string][]string{}}
	for _, file := range result.OutputFiles {
		p.files[nameOf(file.Path)] = file.Contents
	}
	for output, facts := range meta.Outputs {
		for _, needed := range facts.Imports {
			p.needs[nameOf(output)] = append(p.needs[nameOf(output)], nameOf(needed.Path))
		}
	}
	return p
}

// embedded has esbuild read the embedded files, and never the disk.
func embedded() api.Plugin {
	return api.Plugin{Name: "embedded", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			name, rooted := strings.CutPrefix(args.Path, "/")
			if !rooted {
				name = path.Join(path.Dir(args.Importer), name)
			}
			return api.OnResolveResult{Path: name, Namespace: "static", External: args.Kind == api.ResolveCSSURLToken}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: "."}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			content, err := static.Sources.ReadFile(args.Path)
			text := string(content)
			return api.OnLoadResult{Contents: &text, Loader: api.LoaderDefault}, err
		})
	}}
}
