"""What Prometheus is told."""

from prometheus_client import Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 1)

ROOMS = Gauge("tadawak_rooms", "Rooms that are loaded")
SOCKETS = Gauge("tadawak_sockets", "Open sockets and HTTP lines")
ACTION = Histogram(
    "tadawak_action_seconds", "From an action's arrival until its reply is ready", buckets=_SECONDS
)
COMMIT = Histogram("tadawak_commit_seconds", "A room's wait for its commit", buckets=_SECONDS)
LOOP_LAG = Histogram("tadawak_loop_lag_seconds", "How late a timer fires", buckets=_SECONDS)
