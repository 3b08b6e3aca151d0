class SweepJob < ActiveJob::Base
  def perform
  end
end
