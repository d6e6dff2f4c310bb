package tune

import (
	"testing"

	"checkers/internal/engine/master/eval"
)

func TestBlendTakesItsShareOfEachWeight(t *testing.T) {
	got := eval.Material()
	if err := blend(got); err != nil {
		t.Fatal(err)
	}
	other, _ := eval.Decode(partner)
	for i, fresh := range eval.Material() {
		// Twenty times the blend, which rounding moves by at most one.
		want := 18*int(fresh.Full) + 9*int(other[i].Full)
		if miss := 20*int(got[i].Full) - want; got[i].Full%2 != 0 || max(miss, -miss) > 20 {
			t.Fatalf("weight %d: %v and %v blend to %v", i, fresh, other[i], got[i])
		}
	}
}
