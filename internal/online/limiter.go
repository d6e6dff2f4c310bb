package online

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// A limiter counts the games that each address creates on this instance.
type limiter struct {
	perHour int

	mu      sync.Mutex
	buckets map[string]*rate.Limiter
	pruned  time.Time
}

func newLimiter(perHour int) *limiter {
	return &limiter{perHour: perHour, buckets: map[string]*rate.Limiter{}}
}

func (l *limiter) allow(address string, now time.Time) bool {
	if l.perHour < 0 {
		return true
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if now.Sub(l.pruned) > time.Minute {
		l.pruned = now
		maps.DeleteFunc(l.buckets, func(_ string, b *rate.Limiter) bool { return b.TokensAt(now) >= float64(l.perHour) })
	}
	key := subscriber(address)
	if l.buckets[key] == nil {
		l.buckets[key] = rate.NewLimiter(rate.Limit(float64(l.perHour)/time.Hour.Seconds()), l.perHour)
	}
	return l.buckets[key].AllowN(now, 1)
}

// subscriber drops what one client can vary at will: the port, and the low half of an IPv6 address.
func subscriber(address string) string {
	ip, err := netip.ParseAddr(address)
	if err != nil {
		withPort, err := netip.ParseAddrPort(address)
		if err != nil {
			return address
		}
		ip = withPort.Addr()
	}
	if ip = ip.Unmap(); ip.Is4() {
		return ip.String()
	}
	return netip.PrefixFrom(ip, 64).Masked().String()
}
