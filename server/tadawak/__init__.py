"""Tadawak: a self-hosted party server for Tadaaam! and DAWAK."""
