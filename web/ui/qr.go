package ui

import (
	"fmt"
	"strings"

	qr "github.com/piglig/go-qr"
)

// A QRCode is an SVG path of its dark modules, Size to a side. The page's lib/qr.js draws it.
type QRCode struct {
	Size int    `json:"size"`
	Path string `json:"path"`
}

// QRCodeOf encodes a link. It fails if that is too long for any code.
func QRCodeOf(link string) (QRCode, error) {
	code, err := qr.EncodeBinary([]byte(link), qr.Low)
	if err != nil {
		return QRCode{}, err
	}
	var path strings.Builder
	for y := range code.Size() {
		for x := range code.Size() {
			if code.Module(x, y) {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	return QRCode{code.Size(), path.String()}, nil
}
