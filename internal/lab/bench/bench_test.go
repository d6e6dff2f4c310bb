package bench

import "testing"

func BenchmarkSearch(b *testing.B) {
	var total Run
	for b.Loop() {
		runs, err := Search(b.Context(), 22)
		if err != nil {
			b.Fatal(err)
		}
		total = Total(append(runs, total))
	}
	b.ReportMetric(total.Speed(), "Mnodes/s")
}
