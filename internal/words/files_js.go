package words

import _ "embed"

//go:embed en.json
var english []byte

// Supplied is the file of the one other language that a worker speaks. Each player's worker holds no more.
var Supplied []byte

func open(name string) ([]byte, error) {
	if name == "en.json" {
		return english, nil
	}
	return Supplied, nil
}
